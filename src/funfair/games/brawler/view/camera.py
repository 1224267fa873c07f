"""Puts the player's seat where the rules' group camera is, or in VR before a model of the stage."""

import math

from funfair.base.arrays import Records
from funfair.games.brawler.stages import Stage
from funfair.geometry.easing import approach
from funfair.systems.framing import AIM_HEIGHT, FIELD_OF_VIEW
from funfair.view import App, Shake
from funfair.view.geometry import turn_toward

DIORAMA_SCALE = 4.3  # in VR a fighter is then about 42 cm tall, and 2 m away
_DIORAMA_PITCH, _DIORAMA_DISTANCE = 0.23, 8.6
_LOYALTY = 1.0  # metres by which another station must be nearer, for the seat to move to it
_ADMIRING_RATE = 2.0
MENU_ROOM, _LOST = -2.2, 6.0  # metres


class Camera:
    def __init__(self, app: App) -> None:
        self._app, self._immersive = app, app.rig.immersive
        self.x = self.y = 0.0  # of what it looks at
        self.shake = Shake(app, fading=9)  # in metres
        self._station: float | None = None
        app.rig.field_of_view = FIELD_OF_VIEW  # the rig widens it for a narrower window
        if self._immersive:
            app.stage.body.set_scale(DIORAMA_SCALE)

    def follow(self, before: Records, after: Records, blend: float, stage: Stage, dt: float) -> None:
        ends = ((float(before[name]), float(after[name])) for name in ("x", "y", "yaw", "pitch", "distance"))
        x, y, yaw, pitch, distance = (old + (new - old) * blend for old, new in ends)
        if self._immersive:
            self.look(self._station_near(x, stage), stage.depth / 2, 0, _DIORAMA_PITCH, _DIORAMA_DISTANCE)
            return
        self.shake.fade(dt)
        along, up = self.shake.sway(self._app.stage.seconds, 71, 53)
        self.look(x + along, y, yaw, pitch, distance, AIM_HEIGHT + up)

    def admire(self, x: float, stage: Stage, dt: float) -> None:
        """Behind a menu it keeps one fighter to the right, and no rules hang on what it shows."""
        wanted = x + MENU_ROOM
        eased = approach(self.x, wanted, _ADMIRING_RATE, dt)
        self.look(eased if abs(eased - wanted) < _LOST else wanted, stage.depth / 2, 0, 0.2, 10.5)

    def look(self, x: float, y: float, yaw: float, pitch: float, distance: float, height: float = AIM_HEIGHT) -> None:
        """At a point, by radians. In VR the seat goes to the same place, but stays level."""
        self.x, self.y = x, y
        back, up = distance * math.cos(pitch), height + distance * math.sin(pitch)
        turn = turn_toward(0) if self._immersive else turn_toward(math.degrees(yaw), -math.degrees(pitch))
        self._app.stage.place_body((x + back * math.sin(yaw), y - back * math.cos(yaw), up), tuple(turn))
        self._app.listen()

    def close(self) -> None:
        self._app.stage.body.set_scale(1)

    def _station_near(self, x: float, stage: Stage) -> float:
        """The seat never glides. It blinks between the ends and the middles of the sections."""
        stations = (at for point in stage.checkpoints for at in (point.start.at[0], point.middle, point.end.at[0]))
        nearest = min(stations, key=lambda station: abs(station - x))
        if self._station is None or abs(self._station - x) > abs(nearest - x) + _LOYALTY:
            self._station, self._app.rig.grade.blink = nearest, 1.0
        return self._station
