"""Follows the hero, frames a conversation, plays a cinematic, or admires the island."""

import math

from funfair.games.adventure.island import Island
from funfair.games.adventure.state import Mood, Seen
from funfair.geometry.easing import approach
from funfair.systems.character import Point, World
from funfair.systems.cinematics import Take
from funfair.systems.moves import NO_MOVE
from funfair.systems.orbit import Boom, Orbit, SteadyFollow
from funfair.view import App, Shake
from funfair.view.geometry import heading_and_pitch, turn_toward

_BOOM = Boom(distance=6.4, height=1.8, pitch=-10)
_STEADY_BOOM = Boom(distance=4.6, steady_rise=1.1)
_FIELD, _TALKING_FIELD = 60.0, 40.0
_PAST_WAYSTONE = 30.0  # degrees, since she wakes with her back to it
_STICK_RATES, _MOUSE_RATE = (170.0, 100.0), 0.13  # degrees a second, and for each pixel
_AFTER_STICK, _AFTER_MOUSE = 1.2, 20.0  # seconds until it again swings behind her by itself


class Camera:
    def __init__(self, app: App, island: Island, world: World, *, watched: bool) -> None:
        self._app, self._island, self._watched = app, island, watched
        self.rig = SteadyFollow(world, _STEADY_BOOM) if app.rig.immersive else Orbit(world, _BOOM)
        self.eye: Point = (0.0, 0.0, 0.0)
        self.heading, self.shake = 0.0, Shake(app, fading=9)
        self._held_for, self._field, self._directed = 0.0, _FIELD, False

    def steer(self, stick: tuple[float, float], mouse: tuple[float, float], dt: float) -> None:
        if isinstance(self.rig, SteadyFollow):
            self.rig.turn(stick[0])
            return
        right, up = (
            lean * rate * dt + pixels * _MOUSE_RATE
            for lean, rate, pixels in zip(stick, _STICK_RATES, mouse, strict=True)
        )
        speed, is_inverted = self._app.settings.look_speed, self._app.settings.invert_look
        self.rig.turn(-right * speed, (-up if is_inverted else up) * speed)
        self._held_for = _AFTER_MOUSE if any(mouse) else _AFTER_STICK if any(stick) else self._held_for - dt

    def follow(self, seen: Seen, feet: Point, toward: float | None, seconds: float, dt: float, *, moved: bool) -> None:
        """`toward` is the heading of whoever she is talking to."""
        rig, hero = self.rig, seen.hero
        if moved or self._directed:
            self._directed, rig.heading = False, hero.heading - _PAST_WAYSTONE * (hero.fainted and hero.away > 0)
            rig.cut()
        feet = feet[0], feet[1], max(feet[2], 0.0)
        if isinstance(rig, SteadyFollow):
            if (
                self._watched
                and toward is None
                and abs(off := math.remainder(hero.heading - rig.heading, 360)) > 75
                and seen.tick % 90 < 2
            ):
                rig.turn(-math.copysign(1, off))
                rig.turn(0)
            before, eye = self.eye, rig.follow(feet, seen.levels, dt, hero.grounded, toward)
            grade = self._app.rig.grade
            grade.blink = max(grade.blink, 0.9 * rig.jumped)
            speed = math.dist(before, eye) / dt if dt and not rig.jumped else 0.0
            grade.vignette = approach(grade.vignette, min(0.2 * speed, 2.6), 5, dt) if dt else 0.0
            self._place(eye, rig.heading, 0)
            return
        speed, lively = math.hypot(hero.vx, hero.vy), self._app.settings.camera_motion
        if toward is not None:
            rig.swing_behind(toward + math.copysign(52, math.remainder(rig.heading - toward, 360)), 3, dt)
            rig.pitch = approach(rig.pitch, -7, 3, dt)
        elif self._held_for <= 0 and speed > 1 and not hero.rewinding:
            away = math.cos(math.radians(hero.heading - rig.heading))
            rig.swing_behind(hero.heading, 1.6 if self._watched else 0.3 * (1 + away), dt)
        if toward is None and self._held_for <= 0 and (speed > 1 or hero.move != NO_MOVE or self._watched):
            rig.pitch = approach(rig.pitch, self._best_pitch(seen), 1.6, dt)
        wanted = _TALKING_FIELD if toward is not None else _FIELD + min(max(speed - 8, 0), 9) + 5 * hero.rewinding
        self._field = self._app.rig.field_of_view = approach(self._field, wanted if lively else _FIELD, 5, dt)
        self.shake.fade(dt)
        left, up = self.shake.sway(seconds, 53, 71)
        eye = rig.follow((feet[0], feet[1], feet[2] - 0.035 * (_FIELD - min(self._field, _FIELD))), seen.levels, dt)
        self._place(eye, rig.heading + left, rig.pitch + up)

    def _best_pitch(self, seen: Seen) -> float:
        """Higher in a corner, a fight or a jump, where she would hide what matters."""
        if self.rig.distance < 0.6 * _BOOM.distance:
            return -38
        fighting = any(
            foe.mood == Mood.HUNTING and not post.kind.boss
            for foe, post in zip(seen.foes, self._island.posts, strict=False)
        )
        return -26 if fighting or not seen.hero.grounded else _BOOM.pitch

    def direct(self, take: Take) -> None:
        self._app.rig.field_of_view, self._directed = take.fov, True
        self._look(take.eye, take.look)

    def admire(self, seconds: float) -> None:
        """Across the first region toward the tallest landmark, which it keeps to the right of the menus."""
        island, sway = self._island, 0.0 if self._app.rig.immersive else math.sin(seconds / 14)
        x, y = island.regions[0].at
        mark = max(island.props, key=lambda prop: prop.size).at if island.props else (x, y + 150, 0)
        eye = x - 2 + 3 * sway, y - 21, island.ground.height_at(x, y) + 4.2
        self._app.rig.field_of_view = 56
        self._look(eye, (mark[0] - 16, mark[1], mark[2] + 19))

    def _look(self, eye: Point, at: Point) -> None:
        heading, pitch = heading_and_pitch(far - near for near, far in zip(eye, at, strict=True))
        self._app.rig.grade.vignette = 0.0
        self._place(eye, heading, 0.0 if self._app.rig.immersive else pitch)

    def _place(self, eye: Point, heading: float, pitch: float) -> None:
        self.eye, self.heading = eye, heading
        self._app.stage.place_body(eye, tuple(turn_toward(heading, pitch)))
