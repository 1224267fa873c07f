"""The controllers as the player sees them, and the laser that works menus."""

from panda3d import core

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import beam, box, cylinder, hull, ring
from funfair.input import Tracking
from funfair.view.geometry import mesh_node, set_shown
from funfair.view.glsl import shader
from funfair.view.material import Material
from funfair.view.stage import Stage
from funfair.view.ui import Canvas, Dial, theme

_IDLE_LENGTH = 1.2  # metres of laser when it meets nothing


class Hands:
    def __init__(self, stage: Stage, canvas: Canvas, tracking: Tracking) -> None:
        self.pointer: tuple[float, float] | None = None  # where the laser meets the canvas
        self._canvas, self._tracking = canvas, tracking
        mesh = _controller()
        self._models = {side: stage.keep(stage.add(mesh, Material(rim=1.5), stage.body)) for side in ("left", "right")}
        self._laser = mesh_node(beam((0, 0, 0), (0, 1, 0), 0.004))
        self._laser.reparent_to(canvas.space, sort=1)
        self._laser.set_shader(shader("ui"))
        self._laser.set_color_scale(*theme.COOL, 0.6)
        self._spot = canvas.root.attach_new_node("spot", sort=1)
        Dial(self._spot, 0, 0, 15, 15, theme.INK)
        Dial(self._spot, 0, 0, 10, 10, theme.TEXT)

    def update(self, *, laser: bool) -> None:
        tracking = self._tracking
        for side, model in self._models.items():
            if side in tracking.hands:
                model.set_pos_quat(*tracking.hands[side])
            set_shown(model, side in tracking.hands)
        origin, turn = core.Point3(*tracking.pointer.position), core.Quat(*tracking.pointer.turn)
        met = self._canvas.meet(origin, turn.get_forward()) if laser else None
        length, self.pointer = met or (_IDLE_LENGTH, None)
        set_shown(self._laser, laser and bool(tracking.hands))  # a gaze needs no beam
        set_shown(self._spot, met is not None)
        if laser:
            self._laser.set_pos_quat_scale(origin, turn, (1, length, 1))
        if spot := self._canvas.locate(self.pointer, self._canvas.root):
            self._spot.set_pos(spot[0], 0, spot[1])


def _controller() -> Mesh:
    """Its tip is at the origin."""
    grip = hull([(-0.15, 0.013, 0.014, -0.05), (-0.11, 0.017, 0.018, -0.028), (-0.05, 0.023, 0.014), (0, 0.018, 0.008)])
    pad = join([cylinder(0.016, 0.004).painted("#232840", 0.4), ring(0.018, 0.002, 0.004, 12).painted("#4fe3ff", 2)])
    trigger = box(0.012, 0.014, 0.024).painted("#ffc23d", 0.5).moved(0, -0.04, -0.022)
    return join([grip.painted("#aab2cc", 0.25), pad.turned(pitch=90).moved(0, -0.035, 0.014), trigger])
