"""What the adventure's rules test near the hero, for the debug overlay."""

import math
from functools import lru_cache

import numpy as np

from funfair.base.arrays import Floats
from funfair.games.adventure.course import GATE_RADIUS, PAD_RADIUS
from funfair.games.adventure.fighting import box_of
from funfair.games.adventure.foes import SHOT_RADIUS
from funfair.games.adventure.island import Island
from funfair.games.adventure.rules import AdventureRules
from funfair.games.adventure.state import Foe, HeroSeen, Mover, Seen
from funfair.games.adventure.things import SPRING_RADIUS, WAYSTONE_RADIUS
from funfair.games.adventure.turn import apart
from funfair.systems.character import Build, Point, World
from funfair.systems.moves import NO_MOVE
from funfair.view.debug.sketch import Sketch

_SIGHT, _FAR_SIGHT = 14.0, 40.0  # metres, for solids and for the rest
_RADII = {"spring": SPRING_RADIUS, "waystone": WAYSTONE_RADIUS}
_SIZED = ("zone", "damper", "plate")


def outline_island(sketch: Sketch, rules: AdventureRules, seen: Seen) -> None:
    hero, island, world = seen.hero, rules.island, rules.world
    foes = zip(seen.foes, island.posts, strict=False)
    bodies = [(foe, post.kind.build) for foe, post in foes if foe.health and apart(foe.at, hero.at) < _FAR_SIGHT]
    everyone: list[tuple[HeroSeen | Foe, Build]] = [(hero, rules.setting.character.build), *bodies]
    sketch.cylinders(
        "body",
        [one.at for one, _ in everyone],
        [build.radius for _, build in everyone],
        [build.height for _, build in everyone],
    )
    for one, _ in everyone:
        if one.move != NO_MOVE and (box := box_of(rules.tuning, Mover(one.move, one.frame))) is not None:
            sketch.hit_box(box, one.at, one.heading)
    sketch.spheres("attack", [shot.at for shot in seen.shots], SHOT_RADIUS)

    ranges = _ranges_of(world)
    close = np.flatnonzero(np.hypot(ranges[:, 0] - hero.x, ranges[:, 1] - hero.y) - ranges[:, 2] < _SIGHT)
    sketch.solids([world.solids[index] for index in close], seen.levels)
    if rules.racing:
        sketch.spheres(
            "trigger", [np.add(gate.at, (0, 0, 1)) for gate in island.gates[len(seen.run.splits) :][:1]], GATE_RADIUS
        )
        sketch.cylinders(
            "trigger", [pad.at for pad in island.pads if apart(pad.at, hero.at) < _FAR_SIGHT], PAD_RADIUS, 0
        )
    else:
        hazards = [hazard for hazard in island.hazards if apart(hazard.at, hero.at) < _FAR_SIGHT]
        sketch.cylinders("attack", [hazard.at for hazard in hazards], [hazard.radius for hazard in hazards], 0)
    _triggers(sketch, island, hero.at)


def _triggers(sketch: Sketch, island: Island, at: Point) -> None:
    """As rings on the ground."""
    things = [one for one in island.things if one.kind in (*_RADII, *_SIZED) and apart(one.at, at) < _FAR_SIGHT]
    sketch.cylinders("trigger", [one.at for one in things], [_RADII.get(one.kind, one.size) for one in things], 0)


@lru_cache(1)
def _ranges_of(world: World) -> Floats:
    """A circle that holds each solid, wherever it moves to."""
    rectangles = (shape.range() for shape in world.shapes)
    return np.reshape([(x, y, math.hypot(wide, deep)) for x, y, wide, deep, _ in rectangles], (-1, 3))
