"""The turret shooter's view."""

import math
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, cast

import numpy as np
from numpy.typing import NDArray
from panda3d import core

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.art.models import model
from funfair.art.sound import Song, Sound
from funfair.base.arrays import Record
from funfair.games.turret.lessons import School
from funfair.games.turret.rules import TurretRules
from funfair.games.turret.state import CARDS, ENEMY, Seen, Stage
from funfair.games.turret.view import distance, sounds, station
from funfair.games.turret.view.armament import GUN_COLOURS, Armament
from funfair.games.turret.view.feedback import Feedback
from funfair.games.turret.view.guns import PARTS
from funfair.games.turret.view.instruments import Instruments
from funfair.games.turret.view.models import DESIGNS
from funfair.games.turret.view.offers import Offers
from funfair.games.turret.view.radar import Radar, Warnings
from funfair.games.turret.view.skies import Heavens
from funfair.games.turret.view.sorting import Sorted
from funfair.games.turret.view.swarm import Swarm
from funfair.games.turret.view.wreckage import Wreckage, drawings
from funfair.geometry.easing import Follower
from funfair.sim.contract import Frame, Seat
from funfair.sim.shortcuts import lag_of
from funfair.view import App, GameView, Match, Reticle, Reticles
from funfair.view.geometry import heading_and_pitch, never_cull, set_shown, turn_toward
from funfair.view.ui import Banner, HintCard

if TYPE_CHECKING:
    from funfair.view.debug.sketch import Sketch

SEAT, SHOWCASE = "seat", "showcase"
_SIGHTED, _LOCKED = (*linear("#eaf6ff", 1.3), Reticle.CORNERS.value), (*linear("#7dff9a", 2.2), Reticle.DIAMOND.value)
_SIGHTS = [(*linear(colour, 2), Reticle.SIGHT.value) for colour in GUN_COLOURS.values()]
_HIT_SWELL = 0.028  # the sight's radius as a shot lands, as a share of its depth
_MOST_RETICLES = 64
_TITLE_HOUR = 0.45
_FIELD_OF_VIEW = 52.0
_RADAR_DISTANCE = 0.2  # on a monitor, where it must be nearer than the guns


@dataclass(frozen=True)
class Prepared:
    station: Mesh
    platform: Mesh
    distance: Mesh
    streaks: Mesh
    drawings: NDArray[np.uint8]
    parts: dict[str, Mesh]
    enemies: list[Mesh]
    cards: Sorted  # stands for the upgrade cards, so that an arrow can lead back to them


class TurretView(GameView[Seen]):
    cameras = (SEAT,)
    stereo_camera = SEAT
    showcase_camera = SHOWCASE
    steady = aimed = True

    @classmethod
    def prepare(cls, match: Match) -> Prepared:
        if not match.backdrop:
            sounds.SONGS["boss"].file()
        cards, row = Sorted(), np.zeros(1, ENEMY)
        row["position"] = CARDS[1]
        cards.take(row, 0.0, 0.0)  # which, with the next line, compiles the kernels here
        cards.out_of_view(np.eye(4, dtype="f4"), 1.0, 1.0)
        return Prepared(
            model("turret/station", station.station()),
            model("turret/platform", station.platform()),
            join([distance.fleets(), distance.landmark(_sky_of(match))]),
            distance.streaks(),
            drawings(),
            {name: model(f"turret/{name}", make()) for name, make in PARTS.items()},
            [model(f"turret/{kind.name.lower()}", make()) for kind, make in DESIGNS.items()],
            cards,
        )

    @classmethod
    def audio(cls, match: Match) -> tuple[Song, tuple[Sound, ...]]:
        return sounds.SONGS["title" if match.backdrop else _sky_of(match)], sounds.ALL

    def __init__(self, app: App, match: Match, prepared: Prepared) -> None:
        super().__init__(app, match, prepared)
        rules, stage = cast(TurretRules, match.rules), app.stage
        stage.set_lamp((0, 0.6, 0.6), linear("#cfe0ff", 0.7), 2.5)
        app.rig.field_of_view = _FIELD_OF_VIEW
        app.rig.follow()
        station.build(stage, prepared.station, prepared.platform)
        stage.add(prepared.distance, distance.HULLS)
        never_cull(stage.add(prepared.streaks, distance.STREAKS))
        self._sky, self._heavens = rules.level.sky, Heavens(stage, rules.level, earliest=_TITLE_HOUR * match.backdrop)
        self.enemies, self._cards = Sorted(), prepared.cards
        self._swarm, self._armament = Swarm(stage, prepared.enemies), Armament(stage, prepared.parts)
        self._radar, self.warnings, self._reticles = Radar(app), Warnings(app), Reticles(app)
        self._instruments, self._offers = Instruments(app, self.hud, rules), Offers(app)
        self._banner = Banner(self.hud, 270)
        self._hint = HintCard(app.canvas.anchor(self.hud, 0, 1), partial(app.prompt, match.bindings))
        self._hint.node.set_z(-140 * match.watched)  # clear of a replay's bar
        self._feedback = Feedback(app, rules, self._armament, Wreckage(stage, prepared.drawings), self._banner)
        self.school: School | None = School() if match.tutorial else None
        # The console and the words wait until the head has turned well away, and then catch up with it.
        self._console_heading, self._words_pitch = Follower(slack=18, rate=4), Follower(slack=12, rate=4)
        self._camera_heading, self._camera_pitch = Follower(slack=8, rate=3), Follower(slack=5, rate=3)

    def draw(self, frame: Frame[Seen], seat: Seat) -> None:
        app, turret, now = self.app, frame.after.turret[0], frame.seconds
        dt = self.elapsed(frame)
        lag = lag_of(frame, self.match.rules.tick_rate)
        hand, aim = self._pointer(frame, live=dt > 0 and not (self.match.watched or self.receded))
        app.stage.set_time(now)
        heading, pitch = heading_and_pitch(aim)
        self._place_camera(heading, pitch, math.inf if frame.cut else dt)
        app.listen()
        self._heavens.draw(turret, math.inf if frame.cut else dt)
        set_shown(self._armament.gunner, self.camera == SHOWCASE and not app.rig.immersive)
        self.enemies.take(frame.after.enemies, lag, now)
        self._swarm.draw(self.enemies)
        # On a monitor the guns keep to the foot of the picture.
        lift = 0.5 * pitch if app.rig.immersive or self.camera == SHOWCASE else app.rig.head.get_p(app.stage.world) + 2
        droop = min(1, float(turret["clock"]) / 1.5) if int(turret["stage"]) == Stage.LOST else 0
        self._armament.draw(turret, heading, pitch - droop * (pitch + 25), lift, dt)
        self._armament.draw_shots(frame.after.shots, lag, now, cut=frame.cut)
        self._feedback.react(frame, dt, personal=not self.receded)

        in_seat = self.camera == SEAT and not self.receded
        choosing = self._offers.draw(turret, self._hint if in_seat else None)
        for node in (self._radar.node, self._instruments.console):
            set_shown(node, in_seat)
        if not self.receded:
            self._instruments.draw(turret, dt)
            self._teach(frame.after, choosing=choosing)
            self._banner.draw(now)
            app.mixer.music(sounds.SONGS["boss" if turret["boss_phase"] else self._sky])
        if not in_seat:
            self._reticles.show([], 0, (0, 0, 0))
            self.warnings.draw(None)
            return
        self._radar.draw(self.enemies, self._carry_instruments(dt))
        self._instruments.hang_boss_bar(self.enemies)
        self.warnings.draw(self._cards if choosing else self.enemies)
        self._draw_reticles(turret, hand, aim, choosing=choosing)

    def outlines(self, frame: Frame[Seen], seat: Seat, sketch: "Sketch") -> None:
        from funfair.games.turret.view.outlines import outline_siege

        outline_siege(sketch, cast(TurretRules, self.match.rules), frame)

    def close(self) -> None:
        self._feedback.close()
        self.warnings.close()
        super().close()

    def _pointer(self, frame: Frame[Seen], *, live: bool) -> tuple[core.LVector3f, core.LVector3f]:
        """A player's own is read afresh, since the rules' copy is up to a tick old."""
        if live:
            pointer = self.app.controls.tracking.pointer
            return core.Vec3(*pointer.position), core.Quat(*pointer.turn).get_forward()
        before, after = (core.Vec3(*seen.turret["aim"][0].tolist()) for seen in (frame.before, frame.after))
        aim = (before + (after - before) * frame.blend).normalized()
        return core.Vec3(*frame.after.turret["hand"][0].tolist()), core.Vec3.forward() if aim.is_nan() else aim

    def _place_camera(self, heading: float, pitch: float, dt: float) -> None:
        """The seat itself never moves. Only on a monitor, and with nobody aiming, does the camera follow the guns."""
        if self.app.rig.immersive or not (self.match.watched or self.receded):
            return
        heading, pitch = self._camera_heading.follow(heading, dt), self._camera_pitch.follow(pitch, dt)
        if self.camera == SHOWCASE:
            place = turn_toward(heading).xform((-2.6, -4.6, 0.5))
            self.app.stage.place_body(tuple(place), tuple(turn_toward(heading - 4, 0.3 * pitch - 3)))
        else:
            self.app.stage.place_body((0, 0, 0), tuple(turn_toward(heading, 0.8 * pitch)))

    def _carry_instruments(self, dt: float) -> float:
        """Returns the head's heading."""
        app, world = self.app, self.app.stage.world
        heading, pitch, _ = app.rig.head.get_hpr(world)
        if not app.rig.immersive:
            left, _, down, _ = app.rig.eyes[0].tangents
            corner = core.Point3(max(left, 2.37 * down) + 0.23, 1, down + 0.25) * _RADAR_DISTANCE
            self._radar.node.set_scale(0.105 * _RADAR_DISTANCE)
            self._radar.node.set_pos(world.get_relative_point(app.rig.head, corner))
            self._radar.node.set_quat(_tilted_to(heading, pitch))
        elif dt:  # in a pause, the canvas is the menu's
            self._instruments.console.set_h(facing := self._console_heading.follow(heading, dt))
            self._radar.node.set_pos(world.get_relative_point(self._instruments.console, (0, 0.9, -0.47)))
            app.canvas.face(facing, self._words_pitch.follow(max(pitch, 0), dt) - 4)
        return heading

    def _draw_reticles(self, turret: Record, hand: core.LVector3f, aim: core.LVector3f, *, choosing: bool) -> None:
        enemies, (x, y, z) = self.enemies, (turret["mark"] - turret["hand"]).tolist()
        depth = (CARDS[0][1] - hand.y) / max(aim.y, 0.5) if choosing else math.hypot(x, y, z)
        marked = np.concatenate([enemies.locked, enemies.sighted])[:_MOST_RETICLES]
        # Each row is a place, a radius, a light and a shape. The last is the sight.
        rows = np.empty((len(marked) + 1, 8))
        rows[:-1, :3], rows[:-1, 3:4] = enemies.positions[marked], enemies.radii[marked]
        rows[:, 4:], rows[: len(enemies.locked), 4:] = _SIGHTED, _LOCKED
        rows[-1] = (
            *(hand + aim * depth),
            _HIT_SWELL * depth * self._feedback.landed,
            *_SIGHTS[int(turret["gun"]) % len(_SIGHTS)],
        )
        self._reticles.show(rows[:, :3], rows[:, 3], rows[:, 4:7], rows[:, 7])

    def _teach(self, seen: Seen, *, choosing: bool) -> None:
        school = self.school
        if school and school.watch(seen):
            self.app.mixer.play(sounds.LESSON)
        if choosing and (school is None or seen.turret[0]["hovered"] >= 0):
            return
        if school and (lesson := school.lesson):
            self._hint.show(school.heading, lesson.text, school.share)
        else:
            self._hint.hide()


def _sky_of(match: Match) -> str:
    return cast(TurretRules, match.rules).level.sky


def _tilted_to(heading: float, pitch: float) -> core.Quat:
    """Tips the radar as far as the head is tipped, about the head's own right, so that it is always seen from above."""
    turn = core.Quat()
    turn.set_from_axis_angle(pitch + 16, (math.cos(math.radians(heading)), math.sin(math.radians(heading)), 0))
    return turn
