"""The turret shooter's view."""

import math
from dataclasses import dataclass
from functools import partial
from typing import cast

import numpy as np
from panda3d import core

from funfair.art.colour import linear
from funfair.art.mesh import Mesh
from funfair.art.models import model
from funfair.art.sound import Song, Sound
from funfair.base.arrays import Floats, Record
from funfair.games.turret.lessons import LESSONS, School
from funfair.games.turret.rules import TurretRules
from funfair.games.turret.state import CARDS, DT, Gun, Seen
from funfair.games.turret.view import sounds, station
from funfair.games.turret.view.armament import GUN_COLOURS, PARTS, Armament
from funfair.games.turret.view.feedback import Feedback
from funfair.games.turret.view.instruments import Instruments
from funfair.games.turret.view.models import DESIGNS
from funfair.games.turret.view.offers import Offers
from funfair.games.turret.view.radar import Radar, Warnings, attacking
from funfair.games.turret.view.swarm import Swarm
from funfair.geometry.easing import Follower
from funfair.geometry.poses import headings_of, normalised, turned, turns_from_hpr
from funfair.sim.contract import Frame, Seat
from funfair.view import App, GameView, Match, Reticle, Reticles
from funfair.view.ui import Banner, HintCard

SEAT, SHOWCASE = "seat", "showcase"
_SIGHTED, _LOCKED = linear("#eaf6ff", 1.3), linear("#7dff9a", 2.2)
_MOST_RETICLES = 64
_FIELD_OF_VIEW = 52.0


@dataclass(frozen=True)
class Prepared:
    station: Mesh
    platform: Mesh
    parts: dict[str, Mesh]
    enemies: list[Mesh]


class TurretView(GameView[Seen]):
    cameras = (SEAT,)
    stereo_camera = SEAT
    showcase_camera = SHOWCASE
    steady = aimed = True

    @classmethod
    def prepare(cls, match: Match) -> Prepared:
        if not match.backdrop:
            sounds.SONGS["boss"].file()
        return Prepared(
            model("turret/station", station.station()),
            model("turret/platform", station.platform()),
            {name: model(f"turret/{name}", make()) for name, make in PARTS.items()},
            [model(f"turret/{kind.name.lower()}", make()) for kind, make in DESIGNS.items()],
        )

    @classmethod
    def audio(cls, match: Match) -> tuple[Song, tuple[Sound, ...]]:
        return sounds.SONGS["title" if match.backdrop else "battle"], sounds.ALL

    def __init__(self, app: App, match: Match, prepared: Prepared) -> None:
        super().__init__(app, match, prepared)
        rules, stage = cast(TurretRules, match.rules), app.stage
        app.rig.field_of_view = _FIELD_OF_VIEW
        station.build(stage, prepared.station, prepared.platform)
        self.swarm, self._armament = Swarm(stage, prepared.enemies), Armament(stage, prepared.parts)
        self._radar, self.warnings, self._reticles = Radar(app), Warnings(app), Reticles(app)
        self._instruments, self._offers = Instruments(app, self.hud, rules), Offers(app)
        self._banner = Banner(self.hud, 270)
        self._hint = HintCard(app.canvas.anchor(self.hud, 0, 1), partial(app.prompt, match.bindings))
        self._feedback = Feedback(app, rules, self._armament, self._banner)
        self.school = School() if match.tutorial else None
        # The console and the words wait until the head has turned well away, and then catch up with it.
        self._console_heading, self._words_pitch = Follower(slack=18, rate=4), Follower(slack=12, rate=4)
        self._camera_heading, self._camera_pitch = Follower(slack=8, rate=3), Follower(slack=5, rate=3)
        self._last_seconds = 0.0

    def draw(self, frame: Frame[Seen], seat: Seat) -> None:
        app, turret, now = self.app, frame.after.turret[0], frame.seconds
        dt, self._last_seconds = 0.0 if frame.cut else max(now - self._last_seconds, 0), now
        lag = (1 - frame.blend) * (frame.after.tick - frame.before.tick) * DT
        hand, aim = self._pointer(frame, live=dt > 0 and not (self.match.watched or self.receded))
        app.stage.set_time(now)
        self._place_camera(aim, math.inf if frame.cut else dt)
        app.listen()
        self.swarm.draw(frame.after.enemies, lag, now)
        self._armament.draw(turret, aim, dt)
        self._armament.draw_shots(frame.after.shots, lag, now, cut=frame.cut)
        self._feedback.react(frame, dt, personal=not self.receded)

        in_seat = self.camera == SEAT and not self.receded
        choosing = self._offers.draw(turret, self._hint if in_seat else None)
        for node in (self._radar.node, self._instruments.console):
            (node.show if in_seat else node.hide)()
        if not in_seat:
            self._reticles.show([], 0, (0, 0, 0))
            self.warnings.draw(np.zeros((0, 3)), np.zeros(0, bool))
            return
        angry = attacking(self.swarm)
        self._radar.draw(self.swarm, angry, self._carry_instruments(dt))
        self.warnings.draw(*((np.array(CARDS[1:2]), np.zeros(1, bool)) if choosing else (self.swarm.positions, angry)))
        self._draw_reticles(turret, hand, aim, choosing=choosing)
        self._instruments.draw(turret)
        self._teach(frame.after, choosing=choosing)
        self._banner.draw(now)
        app.mixer.music(sounds.SONGS["boss" if turret["boss_phase"] else "battle"])

    def close(self) -> None:
        self._feedback.close()
        self.warnings.close()
        super().close()

    def _pointer(self, frame: Frame[Seen], *, live: bool) -> tuple[Floats, Floats]:
        """A player's own is read afresh, since the rules' copy is up to a tick old."""
        if live:
            pointer = self.app.controls.tracking.pointer
            return np.array(pointer.position), pointer.forward
        before, after = frame.before.turret[0], frame.after.turret[0]
        return after["hand"], normalised(before["aim"] + (after["aim"] - before["aim"]) * frame.blend)

    def _place_camera(self, aim: Floats, dt: float) -> None:
        """The seat itself never moves. Only on a monitor, and with nobody aiming, does the camera follow the guns."""
        stage, following = self.app.stage, (self.match.watched or self.receded) and not self.app.rig.immersive
        heading, pitch = map(float, headings_of(aim)) if following else (0.0, 0.0)
        heading, pitch = self._camera_heading.follow(heading, dt), self._camera_pitch.follow(pitch, dt)
        if self.camera == SHOWCASE:
            place = turned((-1.5, -4.2, 0.75), turns_from_hpr((heading, 0, 0)))
            stage.place_body(place, turns_from_hpr((heading + 8, 0.35 * pitch - 2, 0)))
        else:
            stage.place_body((0, 0, 0), turns_from_hpr((heading, 0.8 * pitch, 0)))
        stage.set_lamp((0, 0.6, 0.6), linear("#cfe0ff", 0.7), 2.5)

    def _carry_instruments(self, dt: float) -> float:
        """Returns the head's heading."""
        app, world = self.app, self.app.stage.world
        heading, pitch, _ = app.rig.head.get_hpr(world)
        if not app.rig.immersive:
            left, _, down, _ = app.rig.eyes[0].tangents
            corner = 1.3 * (max(left, 2.37 * down) + 0.25), 1.3, 1.3 * (down + 0.25)
            self._radar.node.set_pos(world.get_relative_point(app.rig.head, corner))
            self._radar.node.set_quat(_tilted_to(heading, pitch))
        elif dt:  # in a pause, the canvas is the menu's
            self._instruments.console.set_h(facing := self._console_heading.follow(heading, dt))
            self._radar.node.set_pos(world.get_relative_point(self._instruments.console, (0, 1.05, -0.58)))
            app.canvas.face(facing, self._words_pitch.follow(max(pitch, 0), dt) - 4)
        return heading

    def _draw_reticles(self, turret: Record, hand: Floats, aim: Floats, *, choosing: bool) -> None:
        swarm = self.swarm
        locked = swarm.rows["locked"] > 0
        marked = np.concatenate([np.flatnonzero(locked), np.flatnonzero(swarm.rows["sighted"] & ~locked)])[
            :_MOST_RETICLES
        ]
        depth = (
            (CARDS[0][1] - hand[1]) / max(aim[1], 0.5) if choosing else np.linalg.norm(turret["mark"] - turret["hand"])
        )
        sight = linear(GUN_COLOURS[Gun(turret["gun"] % len(Gun))], 2)
        self._reticles.show(
            np.vstack([swarm.positions[marked], hand + aim * depth]),
            np.append(swarm.radii[marked], 0),
            np.vstack([np.where(locked[marked, None], _LOCKED, _SIGHTED), sight]),
            np.append(np.where(locked[marked], Reticle.DIAMOND.value, Reticle.CORNERS.value), Reticle.SIGHT.value),
        )

    def _teach(self, seen: Seen, *, choosing: bool) -> None:
        school = self.school
        if school and school.watch(seen):
            self.app.mixer.play(sounds.LESSON)
        if choosing and (school is None or seen.turret[0]["hovered"] >= 0):
            return
        if school and (lesson := school.lesson):
            self._hint.show(f"{school.passed + 1} / {len(LESSONS)}   {lesson.title}", lesson.text, school.share)
        else:
            self._hint.hide()


def _tilted_to(heading: float, pitch: float) -> core.Quat:
    """Tips the radar as far as the head is tipped, about the head's own right, so that it is always seen from above."""
    turn = core.Quat()
    turn.set_from_axis_angle(pitch + 16, (math.cos(math.radians(heading)), math.sin(math.radians(heading)), 0))
    return turn
