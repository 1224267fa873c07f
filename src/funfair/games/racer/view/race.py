"""The racer's view."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

import numpy as np

from funfair.art.colour import linear
from funfair.art.mesh import Mesh
from funfair.art.models import model
from funfair.art.sound import Song, Sound
from funfair.games.racer.ghost import Ghost
from funfair.games.racer.lessons import School
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import Seen, Status
from funfair.games.racer.view import sounds
from funfair.games.racer.view.cameras import CHASE, COCKPIT, SHOWCASE, Camera
from funfair.games.racer.view.circuit import Blueprint, Circuit, draw_up
from funfair.games.racer.view.cockpit import COCKPIT_PAINT, cockpit
from funfair.games.racer.view.feedback import Feedback
from funfair.games.racer.view.fleet import Fleet, ship_meshes
from funfair.games.racer.view.instruments import Instruments
from funfair.games.racer.view.placing import Placer, between
from funfair.games.racer.view.spectre import Spectre
from funfair.games.racer.view.start_lights import SHOWN_UNTIL, StartLights
from funfair.geometry.poses import turned
from funfair.sim.contract import Frame, Seat
from funfair.sim.progress import Choice
from funfair.view import App, Crowd, Dust, GameView, Match
from funfair.view.coach import Coach
from funfair.view.name_tags import NameTags
from funfair.view.ui import Banner, Item

if TYPE_CHECKING:
    from funfair.view.debug.sketch import Sketch

_LAMP = linear("#cfe0ff", 0.8)


@dataclass(frozen=True)
class Prepared:
    blueprint: Blueprint
    ships: list[Mesh]
    cockpit: Mesh
    ghost: Ghost | None


class RaceView(GameView[Seen]):
    cameras = (CHASE, COCKPIT)
    stereo_camera = COCKPIT
    showcase_camera = SHOWCASE

    @classmethod
    def prepare(cls, match: Match) -> Prepared:
        rules = cast(RacerRules, match.rules)
        ghost = Ghost(match.ghost, rules) if match.ghost else None
        return Prepared(draw_up(rules), ship_meshes(rules), model("racer/cockpit", cockpit()), ghost)

    @classmethod
    def audio(cls, match: Match) -> tuple[Song, tuple[Sound, ...]]:
        return sounds.SONGS["title" if match.backdrop else cast(RacerRules, match.rules).track.scenery], sounds.ALL

    def __init__(self, app: App, match: Match, prepared: Prepared) -> None:
        super().__init__(app, match, prepared)
        rules, stage = cast(RacerRules, match.rules), app.stage
        self._placer = Placer(rules.tube)
        self._circuit = Circuit(app, rules, prepared.blueprint)
        self._fleet = Fleet(stage, rules, self._placer, prepared.ships)
        self._camera = Camera(app, self._placer)
        self._cockpit = Crowd(stage, prepared.cockpit, COCKPIT_PAINT, stage.body)
        self._instruments = Instruments(app, self.hud, rules, self._fleet.colours, in_school=match.tutorial)
        self._banner, self._lights = (
            Banner(self.hud, 200 if match.tutorial or match.watched else 300),
            StartLights(self.hud),
        )
        self._feedback = Feedback(app, rules, self._fleet, self._camera, self._banner)
        self.school: School | None = School(rules) if match.tutorial else None
        self._coach = self.school and Coach(app, self.hud, match.bindings, self.school, sounds.LESSON)
        ghost = prepared.ghost
        self._spectre = ghost and Spectre(stage, ghost, prepared.ships[ghost.model], self._placer, self._banner)
        names = [player.name for player in match.setup.players]
        self._tags = NameTags(stage, names, reach=120) if len(names) > 1 else None
        Dust(stage, linear("#bcd8ff", 1.6))
        self._last: tuple[Seat, str] | None = None

    def draw(self, frame: Frame[Seen], seat: Seat) -> None:
        cut, dt = frame.cut or self._last != (seat, self.camera), self.elapsed(frame)
        self._last = seat, self.camera
        inside, personal = self.camera == COCKPIT, not self.receded
        if cut:
            self._instruments.arrange(on_dashboard=inside)
            self._cockpit.place([(0, 0, 0)] * inside, tints=self._fleet.colours[seat])

        if self.app.rig.immersive and not self.receded:
            ship, grade = frame.after.ships[seat], self.app.rig.grade
            respawning = int(ship["status"]) in (Status.FALLING, Status.WRECKED)
            grade.blink = max(grade.blink, cut, respawning * min(max(2 - 2 * float(ship["respawn_timer"]), 0), 1))
        self.app.stage.set_time(frame.seconds)
        riders = between(frame.before.ships, frame.after.ships, frame.blend)
        self._circuit.draw(frame.seconds)
        self._fleet.draw(frame, riders, seat, from_inside=inside)
        self._camera.follow(self.camera, riders, seat, frame.seconds, dt, cut=cut)
        self.app.stage.set_lamp((0, 0.3, 0.3) if inside else (0, 5, 2), _LAMP, 2.2 if inside else 14)
        self._feedback.react(frame, seat, dt, personal=personal)
        if self._tags:
            self._name_players(self._tags, frame.after, seat)
        if self._spectre:
            self._spectre.draw(frame, seat)
            self._instruments.ghost_distance = self._spectre.distance
        if personal or inside:
            self._instruments.draw(frame.after, seat, frame.seconds, self._fleet.positions)
            self._banner.draw(frame.seconds)
            self._lights.draw(frame.seconds)
        if self.school and self._coach and frame.seconds >= SHOWN_UNTIL and self._coach.is_watching(dt):
            events = [event for event in frame.events if event.seat == seat]
            self._coach.show(passed=self.school.watch(frame.after.ships[seat], events, dt))

    def _name_players(self, tags: NameTags, seen: Seen, followed: Seat) -> None:
        count = len(self.match.setup.players)
        shown = (seen.ships["status"][:count] != Status.OUT.value) & (np.arange(count) != followed)
        above = self._fleet.positions[:count] + turned((0, 0, 2.2), self._fleet.frames[:count])
        tags.place(above, shown & (not self.receded))

    def is_over_for(self, seen: Seen, seat: Seat) -> bool:
        graduated = self.school is not None and not self.lessons_left
        return graduated or bool(seen.ships["status"][seat] >= Status.FINISHED.value)

    def pause_items(self) -> list[Item]:
        return [Item("Skip this lesson", self.school.skip)] if self.school else []

    def featured_seat(self, seen: Seen, choices: Mapping[str, Choice]) -> Seat:
        names = [ship.name for ship in cast(RacerRules, self.match.rules).tuning.ships]
        return next((seat for seat, model in enumerate(seen.ships["model"]) if names[model] == choices.get("ship")), 0)

    def outlines(self, frame: Frame[Seen], seat: Seat, sketch: "Sketch") -> None:
        from funfair.games.racer.view.outlines import outline_race

        outline_race(sketch, cast(RacerRules, self.match.rules), self._placer, frame, seat)

    def close(self) -> None:
        self._feedback.close()
        super().close()
