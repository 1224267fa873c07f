"""Where home, the lighthouse and the police stand, and their lights."""

import math
from typing import NamedTuple

import numpy as np

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.art.models import model
from funfair.base.arrays import Floats
from funfair.games.drive.scenario import SIDES
from funfair.games.drive.view import buildings
from funfair.games.drive.view.cars import PAINTWORK
from funfair.games.drive.world import World
from funfair.view import Crowd, Material, Stage
from funfair.view.crowd import TINT, plain_rows
from funfair.view.halos import HALO, Switch, halos
from funfair.view.mirror import MIRROR_CAMERA
from funfair.view.outdoors import Beam

_SET_BACK = 19.5  # metres from the centre line to the middle of the house
_OFFSHORE = 330.0
_LIT_WITHIN = 220.0
_PORCH = linear("#ffc07a", 14)


class Sites(NamedTuple):
    """Meshes in the world's axes."""

    buildings: list[Mesh]
    police: Mesh | None
    lamps: Mesh
    home: Floats
    porch: Floats
    checkpoint: Floats


def survey(world: World, *, sober: bool) -> Sites:
    """Home is inland. For a driver who has been drinking, it is just out of reach beyond the police."""
    road, keep, sea = world.road, world.keep, SIDES[world.scenario.road.sea]

    def put(mesh: Mesh, distance: float, offset: float, heading: float = 0.0) -> Mesh:
        return mesh.turned(math.degrees(road.sample("heading", distance)) - 90 + heading).moved(
            *road.points(distance, offset)
        )

    side, along = -sea or keep, world.stop + (20 if sober else 105)
    at_home = along, side * _SET_BACK, -side * 90
    porch = put(halos(buildings.PORCH_LIGHT, 1.6, "#ffc07a", 8), *at_home)
    built, lamps = [put(model("drive/house", buildings.house()), *at_home)], [porch]
    if sea and (islet := _islet(world, sea)) is not None:
        built.append(model("drive/lighthouse", buildings.lighthouse()).moved(*islet))
        lamps.append(halos(islet + buildings.LANTERN, 13, "#ffe2a8", 9, switch=Switch.BLUE))
    police, stop = None, world.stop
    if not sober:
        cruiser, officer = (
            model("drive/police-car", buildings.police_car()),
            model("drive/officer", buildings.officer()),
        )
        parked = (stop + 17, keep * 2.6, keep * 62), (stop + 21, -keep * 2.9, 180 - keep * 35)
        cones = [put(buildings.cone(), stop + step, offset) for step in (-1, 3, 7, 11) for offset in (0, keep * 3.9)]
        people = put(officer, stop + 7.5, keep * 0.9), put(officer, stop + 14, -keep * 1.6, -keep * 25)
        barrier = put(buildings.barrier(), stop + 12.5, keep * 1.8)
        police = join([*(put(cruiser, *place) for place in parked), *cones, *people, barrier])
        for x, colour, switch in ((-0.3, "#ff2a1e", Switch.RED), (0.3, "#2a5aff", Switch.GREEN)):
            lamps += [put(halos((x, -0.35, 1.56), 2.2, colour, 14, switch=switch), *place) for place in parked]
    checkpoint = road.points(stop + 14) + np.array([0, 0, 3.2])
    return Sites(built, police, join(lamps), road.points(*at_home[:2]), porch.points[0] + (0, 0, 1.5), checkpoint)


def _islet(world: World, sea: int) -> Floats | None:
    """Open water ahead of the driver and a little to seaward, early in the drive."""
    along = np.arange(world.start + 300, min(world.finish, 1_500), 20.0)
    heading, here = world.road.sample("heading", along) - sea * 0.55, world.road.points(along)
    spots = here[:, :2] + _OFFSHORE * np.column_stack([np.cos(heading), np.sin(heading)])
    heights, gaps = world.terrain.survey(spots[:, 0], spots[:, 1])
    fit = np.flatnonzero((heights < -5) & (gaps > 70))
    return np.array([*spots[fit[len(fit) // 3]], buildings.ISLET_HEIGHT]) if len(fit) else None


class Places:
    def __init__(self, stage: Stage, sites: Sites, *, night: bool) -> None:
        self._sites, self._night = sites, night
        for building in sites.buildings:
            stage.add(building, Material(gloss=0.1, rim=0.3), casts_shadow=True)
        if sites.police:
            stage.add(sites.police, PAINTWORK, casts_shadow=True)
        self._lamps, self._switches = Crowd(stage, sites.lamps, HALO), plain_rows(1)
        self._lamps.node.hide(MIRROR_CAMERA)
        self._lit_at = (sites.checkpoint if sites.police else sites.porch).tolist()

    def draw(self, seconds: float, x: float, y: float) -> list[Beam]:
        """Returns the light that they cast near a point. The beacons swell and ebb once a second, and never flash."""
        red = 0.5 + 0.45 * math.sin(math.tau * seconds)
        lantern = (0.1 + 0.9 * self._night) * (0.55 + 0.45 * math.sin(1.3 * seconds))
        self._switches[0, TINT] = red, 1 - red, lantern, 0
        self._lamps.place_rows(self._switches)
        if math.dist((x, y), self._lit_at[:2]) > _LIT_WITHIN:
            return []
        return [
            Beam(self._lit_at, (9 * red, 0.6, 13 * (1 - red)), 6)
            if self._sites.police
            else Beam(self._lit_at, _PORCH, 4)
        ]
