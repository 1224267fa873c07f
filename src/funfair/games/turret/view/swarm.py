"""Draws the enemies and their shots: one crowd for each kind, however many there are."""

from funfair.art.colour import linear
from funfair.art.mesh import Mesh
from funfair.art.shapes import sphere
from funfair.games.turret.view.armament import GLOW
from funfair.games.turret.view.models import SHIELD_BLUE
from funfair.games.turret.view.sorting import Sorted
from funfair.view import Crowd, Material, Stage
from funfair.view.holograms import Wave, shield

_PLATING = Material(gloss=0.9, rim=1.3)
_STRIPES = shield(spacing=0.2, meridians=0, width=0.09, opacity=0.4, wave=Wave(linear("#c08cff"), 0.6, 0.8))


class Swarm:
    def __init__(self, stage: Stage, meshes: list[Mesh]) -> None:
        self._crowds = [Crowd(stage, mesh, _PLATING) for mesh in meshes]
        self._shields = Crowd(stage, sphere(1, 16).painted(SHIELD_BLUE, 1.0, tinted=True), _STRIPES)
        self._charges = Crowd(stage, sphere(1, 6), GLOW)

    def draw(self, enemies: Sorted) -> None:
        for crowd, first, last in zip(self._crowds, [0, *enemies.ends], enemies.ends, strict=False):
            crowd.place_rows(enemies.bodies[first:last])
        self._shields.place_rows(enemies.shields)
        self._charges.place_rows(enemies.charges)
