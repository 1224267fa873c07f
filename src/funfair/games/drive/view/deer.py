"""The deer."""

import math

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import beam, hull, plate
from funfair.games.drive.state import Hazard, Seen, Stage
from funfair.view import Crowd, Material
from funfair.view import Stage as Scene
from funfair.view.geometry import turn_toward
from funfair.view.halos import HALO, Switch, halos
from funfair.view.mirror import MIRROR_CAMERA

_COAT, _PALE, _HORN = "#a8703c", "#eadcc4", "#d8c8a4"
# A leg's u is which way it swings. A member's alpha is the stride.
_GAIT = Material(gloss=0.05, vertex="point.y += mark.x * member_tint.a * (0.85 - point.z);")
_EYES = [(-0.08, 0.98, 1.62), (0.08, 0.98, 1.62)]


def deer() -> Mesh:
    body = hull(
        [
            (-0.72, 0.1, 0.12, 1.0),
            (-0.55, 0.21, 0.24, 0.98),
            (0.0, 0.2, 0.21, 0.95),
            (0.42, 0.22, 0.28, 0.98),
            (0.62, 0.12, 0.16, 1.04),
        ],
        0.55,
    )
    neck = hull([(0.4, 0.13, 0.2, 1.08), (0.68, 0.09, 0.17, 1.35), (0.82, 0.07, 0.09, 1.56)], 0.55)
    head = hull([(0.72, 0.06, 0.06, 1.6), (0.86, 0.095, 0.1, 1.6), (1.12, 0.04, 0.045, 1.52)], 0.55)
    ear = plate([(0, 0), (0.1, -0.045), (0.22, 0), (0.1, 0.045)], 0.03).turned(0, 70, -30).moved(0.06, 0.78, 1.65)
    tines = (
        ((0.04, 0.82, 1.66), (0.2, 0.72, 1.95)),
        ((0.2, 0.72, 1.95), (0.22, 0.88, 2.2)),
        ((0.2, 0.72, 1.95), (0.34, 0.58, 2.14)),
        ((0.12, 0.77, 1.8), (0.14, 0.98, 1.95)),
    )
    legs = []
    for y, knee, swing in ((0.42, 0.03, 1), (-0.52, -0.12, -1)):
        leg = join(
            [beam((0.12, y, 0.9), (0.12, y + knee, 0.48), 0.13, 5), beam((0.12, y + knee, 0.52), (0.12, y, 0), 0.06, 5)]
        )
        legs += [leg.mapped(swing, 0), leg.scaled(-1, 1, 1).mapped(0.7 * swing, 0)]
    return join(
        [
            join([body, neck, head, ear.mirrored(), *legs]).painted(_COAT),
            hull([(-0.86, 0.02, 0.02, 1.16), (-0.66, 0.11, 0.14, 1.0)]).painted(_PALE),
            hull([(1.1, 0.035, 0.035, 1.53), (1.15, 0.025, 0.025, 1.53)]).painted("#18120e"),
            join(beam(start, end, 0.035) for start, end in tines).mirrored().painted(_HORN),
        ]
    )


class Herd:
    def __init__(self, stage: Scene, mesh: Mesh) -> None:
        self._deer = Crowd(stage, mesh, _GAIT, casts_shadow=True)
        self._eyes = Crowd(stage, halos(_EYES, 0.22, "#c8ffd8", 9, switch=Switch.REFLECTOR), HALO)
        self._eyes.node.hide(MIRROR_CAMERA)
        self._shown = False

    def draw(self, seen: Seen, seconds: float) -> None:
        places, turns, tints, alive = [], [], [], 0
        for hazard in seen.hazards:
            if Stage.SPRUNG <= (stage := int(hazard["stage"])) <= Stage.STRUCK and hazard["kind"] == Hazard.DEER:
                fallen, running = stage == Stage.STRUCK, stage != Stage.STRUCK and hazard["speed"] > 0
                stride = running * math.sin(13 * seconds)
                turn = turn_toward(math.degrees(hazard["heading"]) - 90, 7 * stride, 86 * fallen)
                lift = 0.24 * fallen + 0.16 * running * (1 + math.cos(13 * seconds))
                places.append((hazard["x"], hazard["y"], hazard["z"] + lift))
                turns.append(tuple(turn))
                tints.append((1, 1, 1, 0.6 * stride))
                alive = alive if fallen else len(places)
        if places or self._shown:
            self._deer.place(places, turns, None, tints)
            self._eyes.place(places[alive - 1 : alive] if alive else [], turns[alive - 1 : alive])
        self._shown = bool(places)
