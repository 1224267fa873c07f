"""Where the player looks from. Cameras are placed by distance and angle, so none can end up inside the tube."""

import math

import numpy as np

from funfair.base.arrays import Floats
from funfair.games.racer.view.placing import HOVER, Placer, Riders
from funfair.geometry.easing import approach
from funfair.geometry.poses import axes_of, turns_from_axes, turns_from_hpr, within
from funfair.view import App, Shake
from funfair.view.rig import FIELD_OF_VIEW

CHASE, COCKPIT, SHOWCASE = "chase", "cockpit", "showcase"
EYE_HEIGHT = 2.1  # above the ship's middle


class Camera:
    def __init__(self, app: App, placer: Placer) -> None:
        self._app, self._placer = app, placer
        self.position: Floats = np.zeros(3)
        self.velocity: Floats = np.zeros(3)
        self.forward = self.velocity
        self._angle = self._height = self._rush = self._speed = 0.0
        self.shake = Shake(app, fading=7)

    def follow(self, kind: str, riders: Riders, seat: int, seconds: float, dt: float, *, cut: bool) -> None:
        distance, angle, height, speed, drift, climb = (float(column[seat]) for column in riders)
        rig = self._app.rig
        lively = self._app.settings.camera_motion and not rig.immersive
        ease = math.inf if cut else dt
        self._angle = angle + approach(math.remainder(self._angle - angle, math.tau), 0, 13, ease)
        self._height = approach(self._height, max(height, -1.5), 9, ease)
        self._rush = approach(self._rush, min(max((speed - 110) / 120, 0), 1), 4, ease)
        self.shake.fade(ease)
        tremble = np.array(self.shake.sway(seconds, 53, 71, 43))

        if kind == COCKPIT:
            position, turn, _ = self._placer.poses(distance, angle, max(height, -1.5) + HOVER + EYE_HEIGHT)
            sway = (-6 * drift / max(abs(speed), 60), 0, 0.1 * drift) if lively else (0, 0, 0)
            turn = within(turn, turns_from_hpr(tremble + sway))
        elif kind == CHASE:
            behind = 9.2 - 1.4 * self._rush * lively
            position, turn = self._looking(
                (distance - behind, distance + 22), (self._angle, self._angle), (self._height + 5.3, self._height + 1.0)
            )
            turn = within(turn, turns_from_hpr(1.4 * tremble))
        else:
            # A slow swing round the ship, which is kept to the right of the menus.
            swing = 0.16 * seconds
            lead, beside = -8 * math.cos(0.55 * math.sin(swing)), -4.5 + 2.0 * math.sin(swing)
            radius = self._placer.tube.cells["radius"][self._placer.tube.cell_at(distance)]
            orbit = radius + self._height + 3
            round_by = beside * orbit / max(orbit**2, 64)
            position, turn = self._looking(
                (distance + lead, distance + 1),
                (self._angle + round_by, self._angle),
                (self._height + 4.4, self._height + 1.6),
            )
            turn = within(turn, turns_from_hpr((20, 7, 0)))

        self.position, self.forward = position, axes_of(turn)[1]
        self.velocity = self._placer.tube.loop.forward[self._placer.tube.cell_at(distance)] * speed
        # In VR the streaks do not swell with a boost, which would make a change of speed felt more.
        dust = min(abs(speed) / 400, 0.3) + self._rush * (not rig.immersive)
        self._app.stage.place_body(position, turn, self.velocity, dust)
        rig.field_of_view = FIELD_OF_VIEW + 2 + (5 if kind == COCKPIT else 14) * self._rush * lively
        if rig.immersive:
            surge = abs(speed - self._speed) / dt if dt and not cut else 0.0
            wanted = min(abs(drift) / 18 + surge / 120 + abs(climb) / 25, 2)
            rig.grade.vignette = approach(rig.grade.vignette, wanted, 12 if wanted > rig.grade.vignette else 3, ease)
        else:
            rig.grade.vignette = 0.3 * self._rush
        self._speed = speed

    def _looking(
        self, distances: tuple[float, float], angles: tuple[float, float], heights: tuple[float, float]
    ) -> tuple[Floats, Floats]:
        """The pose at the first of two places that faces the second."""
        (eye, target), frames, _ = self._placer.poses(distances, angles, heights)
        return eye, turns_from_axes(target - eye, axes_of(frames[1])[2])
