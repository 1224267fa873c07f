"""Keeps the land, the sea, the road and the fog round the eye."""

import math

import numpy as np
from panda3d import core

from funfair.base.arrays import Floats
from funfair.games.drive.view.flora import Flora
from funfair.games.drive.view.land import LAND, LARGEST, SMALLEST, Land
from funfair.games.drive.view.roadway import FURNITURE, Roadway, road_material
from funfair.games.drive.view.skies import light_the_world
from funfair.games.drive.world import World
from funfair.view import App
from funfair.view.halos import HALO
from funfair.view.mirror import MIRROR_CAMERA
from funfair.view.outdoors import MOST_BANKS
from funfair.view.sea import SEA, SEA_LEVEL, SURF, sea
from funfair.view.streaming import Streamer, tiles_round

_STRIDE = 24.0  # metres of travel between one look at what is needed and the next
_LEAP = 90.0  # and beyond which it is fetched at once


class Scenery:
    def __init__(self, app: App, world: World, roadway: Roadway, flora: Flora, home: Floats, *, night: bool) -> None:
        stage, self._detail = app.stage, app.preset.detail
        self._world, self._roadway, self._outdoors = world, roadway, stage.outdoors
        light_the_world(stage, world, night=night)
        ground = stage.layer(LAND, flora.images, casts_shadow=True), stage.layer(LAND, flora.images), stage.layer(SURF)
        self.tiles = Streamer(ground, Land(world, home, self._detail, flora).tile)
        furniture = stage.layer(FURNITURE, roadway.signs.images, casts_shadow=not night)
        reflectors = stage.layer(HALO)
        if not night:
            reflectors.stash()
        self.stretches = Streamer((stage.layer(road_material(world)), furniture, reflectors), roadway.stretch)
        for layer in (*ground[1:], reflectors):
            layer.hide(MIRROR_CAMERA)
        self._sea = stage.add(sea(), SEA) if world.terrain.has_sea else None
        self._planned_at = math.inf, math.inf
        self._banks: list[tuple[float, ...]] = []  # the nearest
        self.mist = 0.0  # 1 when the eye is at the heart of one

    def follow(self, eye: core.LVector3f) -> None:
        """Call it last in a frame."""
        x, y, z = eye
        inside = (
            1 - ((x - a) ** 2 + (y - b) ** 2) / wide**2 - ((z - c) / deep) ** 2
            for a, b, c, wide, deep, *_ in self._banks
        )
        self.mist = max([0.0, *inside])
        moved, settled = math.dist((x, y), self._planned_at), self.tiles.settled and self.stretches.settled
        if moved > (_STRIDE if settled else _LEAP):
            self._plan(x, y, now=moved > _LEAP)
        else:
            (self.stretches if self.tiles.settled else self.tiles).update()

    def close(self) -> None:
        self.tiles.close()
        self.stretches.close()

    def _plan(self, x: float, y: float, *, now: bool) -> None:
        self._planned_at, banks = (x, y), self._world.fog
        self.tiles.want(tiles_round(x, y, SMALLEST, LARGEST, lambda size: 0.2 * size + 40 + 40 * self._detail), now=now)
        self.stretches.want(self._roadway.near(x, y, 300 + 350 * self._detail), now=now)
        nearest = banks[np.argsort(np.hypot(banks["x"] - x, banks["y"] - y))[:MOST_BANKS]]
        self._outdoors.set_banks(nearest)
        self._banks = nearest.tolist()
        if self._sea:
            self._sea.set_pos(x, y, SEA_LEVEL)
