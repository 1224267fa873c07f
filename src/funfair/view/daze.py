"""How the world looks to someone who is drunk, drugged or stunned."""

import math
from dataclasses import dataclass

from panda3d import core

from funfair.view.glsl import Uniforms

_SHUTTER = 0.085  # seconds, at full motion blur
_WIDEST_BLUR, _WIDEST_SPLIT = 0.017, 0.06  # as tangents of the angle


@dataclass(slots=True)
class Daze:
    """Set one as `rig.grade.daze`, and change it every frame. Strengths run from 0 to 1.

    Motion blur comes from the body's motion alone. It spares a cockpit, and a turn of the head smears nothing.
    """

    vignette: float = 0.0
    blur: float = 0.0
    motion_blur: float = 0.0
    double_vision: float = 0.0
    glare: float = 0.0
    velocity: tuple[float, float, float] = (0.0, 0.0, 0.0)  # the body's, in its own axes
    turning: float = 0.0  # radians a second, to the left
    seconds: float = 0.0  # by which the second image drifts


class Sight:
    """A Daze as one eye's passes need it."""

    def __init__(self) -> None:
        self.uniforms = Uniforms("sight", "tangents", "travel", "strengths", "split")

    def send(self, daze: Daze, tangents: tuple[float, float, float, float], turn: core.LQuaternionf) -> None:
        """`turn` is the eye's, in the body's axes."""
        left, right, down, up = tangents
        shutter, split = _SHUTTER * daze.motion_blur, _WIDEST_SPLIT * daze.double_vision
        travel = core.Quat(turn.conjugate()).xform(daze.velocity) * shutter
        apart, tilt = 0.7 + 0.3 * math.sin(0.7 * daze.seconds), 0.25 * math.sin(0.43 * daze.seconds)
        self.uniforms["tangents"] = left, down, right - left, up - down
        self.uniforms["travel"] = (*travel, daze.turning * shutter)
        self.uniforms["strengths"] = daze.vignette, _WIDEST_BLUR * daze.blur, daze.glare, 0
        share = min(2 * daze.double_vision, 0.45)
        self.uniforms["split"] = split * apart / (right - left), split * tilt / (up - down), share, 0
