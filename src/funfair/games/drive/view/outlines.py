"""What the drive's rules test, for the debug overlay. They test from above, so the heights are only for show."""

from functools import lru_cache

import numpy as np

from funfair.base.arrays import Floats, Records
from funfair.games.drive.collisions import CAR_DISCS, CAR_RADIUS, DEER_RADIUS, POST_RADIUS, disc_ahead, is_in_the_way
from funfair.games.drive.rules import DriveRules
from funfair.games.drive.state import Seen
from funfair.games.drive.view.placing import pose_of
from funfair.sim.contract import Frame
from funfair.sim.shortcuts import lag_of
from funfair.systems.road import RAIL
from funfair.systems.road.line import SPACING
from funfair.systems.terrain import Terrain
from funfair.view.debug.sketch import Sketch

_SIGHT, _SQUARE = 100.0, 32.0  # metres
_CAR_HEIGHT, _POST_HEIGHT, _RAIL_HEIGHT = 1.4, 2.5, 0.7


def outline_drive(sketch: Sketch, rules: DriveRules, frame: Frame[Seen]) -> None:
    seen, world, pose = frame.after, rules.world, pose_of(frame)
    here, distance = np.array(pose.position), float(seen.driver["distance"][0])

    def near(places: Floats) -> Floats:
        return places[np.linalg.norm(places - here, axis=1) < _SIGHT]

    middle = here + np.array(pose.turn.get_up()) * _CAR_HEIGHT / 2
    sketch.boxes("body", middle, (rules.model["width"], rules.model["length"], _CAR_HEIGHT), tuple(pose.turn))
    cars = seen.traffic[seen.traffic["active"]]
    forward = np.column_stack([np.cos(cars["heading"]), np.sin(cars["heading"]), np.sin(cars["pitch"])])
    behind = lag_of(frame, rules.tick_rate) * cars["speed"]
    discs = [_places(cars) + forward * (disc_ahead(part) - behind)[:, None] for part in range(CAR_DISCS)]
    sketch.cylinders("body", near(np.vstack(discs)), CAR_RADIUS, _CAR_HEIGHT)
    deer = seen.hazards[[bool(is_in_the_way(hazard)) for hazard in seen.hazards]]
    sketch.cylinders("body", _places(deer), DEER_RADIUS, _CAR_HEIGHT)

    sketch.cylinders("solid", near(_places(world.signs)), POST_RADIUS, _POST_HEIGHT)
    trees = _trees_round(world.terrain, int(here[0] // _SQUARE), int(here[1] // _SQUARE))
    sketch.cylinders("solid", _places(trees), trees["radius"], np.minimum(trees["height"], _POST_HEIGHT))
    rows = np.arange(max(int((distance - 20) / SPACING), 0), int(min(distance + _SIGHT, world.road.length) / SPACING))
    for side, offset in enumerate((-RAIL, RAIL)):
        railed = rows[world.road.stations["rails"][rows, side] > 0]
        ends = world.road.points(SPACING * (railed[:, None] + (0, 1, 1)), offset)
        ends[:, :2, 2] += _RAIL_HEIGHT
        sketch.paths("solid", ends)
    if abs(world.finish - distance) < _SIGHT:
        sketch.paths("trigger", world.road.points(world.finish, (-RAIL, RAIL)))


def _places(rows: Records) -> Floats:
    return np.column_stack([rows["x"], rows["y"], rows["z"]])


@lru_cache(1)
def _trees_round(terrain: Terrain, column: int, row: int) -> Records:
    return terrain.solids((column - 1) * _SQUARE, (row - 1) * _SQUARE, 3 * _SQUARE)
