"""The racer's view."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from funfair.art.colour import linear
from funfair.art.mesh import Mesh
from funfair.art.models import model
from funfair.art.sound import Song, Sound
from funfair.games.racer.ghost import Ghost
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import Seen, Status
from funfair.games.racer.view import sounds
from funfair.games.racer.view.callouts import Callouts
from funfair.games.racer.view.cameras import CHASE, COCKPIT, SHOWCASE, Camera
from funfair.games.racer.view.circuit import Blueprint, Circuit, draw_up
from funfair.games.racer.view.coach import Coach
from funfair.games.racer.view.cockpit import cockpit
from funfair.games.racer.view.feedback import Feedback
from funfair.games.racer.view.fleet import Fleet, attitudes, ship_meshes
from funfair.games.racer.view.instruments import Instruments
from funfair.games.racer.view.placing import HOVER, Placer, Riders, between
from funfair.geometry.poses import within
from funfair.sim.contract import Frame, Seat
from funfair.sim.progress import Choice
from funfair.systems.laps import SECTORS
from funfair.view import App, Crowd, Dust, GameView, Match, Material
from funfair.view.ui import theme

_LAMP = linear("#cfe0ff", 0.8)
_SPECTRE = Material(
    lit=False,
    blend="light",
    surface="albedo = vec3(0.25, 0.7, 1.0) * (1.05 - abs(dot(normal, view))) * smoothstep(2.0, 9.0, range); glow *= 0.0;",
)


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
        self._cockpit = Crowd(stage, prepared.cockpit, Material(gloss=0.4, rim=0.25), stage.body)
        self._instruments = Instruments(app, self.hud, rules, self._fleet.colours)
        self._callouts = Callouts(self.hud)
        self._feedback = Feedback(app, rules, self._fleet, self._camera, self._callouts)
        self.coach = Coach(app, self.hud, rules, match.bindings) if match.tutorial else None
        self._ghost = prepared.ghost
        self._ghost_ship = Crowd(stage, prepared.ships[self._ghost.model if self._ghost else 0], _SPECTRE)
        Dust(stage, linear("#bcd8ff", 1.6))
        self._last: tuple[float, Seat, str] | None = None

    def draw(self, frame: Frame[Seen], seat: Seat) -> None:
        cut = frame.cut or self._last is None or self._last[1:] != (seat, self.camera)
        dt = 0.0 if frame.cut or self._last is None else max(frame.seconds - self._last[0], 0)
        self._last = frame.seconds, seat, self.camera
        inside, personal = self.camera == COCKPIT, self.camera != SHOWCASE
        if cut:
            self._instruments.arrange(on_dashboard=inside)
            self._cockpit.place([(0, 0, 0)] * inside, tints=self._fleet.colours[seat])

        self.app.stage.set_time(frame.seconds)
        riders = between(frame.before.ships, frame.after.ships, frame.blend)
        self._circuit.draw(frame.seconds)
        self._fleet.draw(frame, riders, seat, from_inside=inside)
        self._camera.follow(self.camera, riders, seat, frame.seconds, dt, cut=cut)
        self.app.stage.set_lamp((0, 0.3, 0.3) if inside else (0, 5, 2), _LAMP, 2.2 if inside else 14)
        self._feedback.react(frame, seat, dt, personal=personal)
        self._draw_ghost(frame, seat)
        if personal:
            self._instruments.draw(frame.after, seat, frame.seconds, self._fleet.positions)
            self._callouts.draw(frame.seconds)
        if self.coach:
            self.coach.draw(frame, seat, dt)

    def is_over_for(self, seen: Seen, seat: Seat) -> bool:
        graduated = self.coach is not None and self.coach.school.lesson is None
        return graduated or bool(seen.ships["status"][seat] >= Status.FINISHED.value)

    def featured_seat(self, seen: Seen, choices: Mapping[str, Choice]) -> Seat:
        names = [ship.name for ship in cast(RacerRules, self.match.rules).tuning.ships]
        return next((seat for seat, model in enumerate(seen.ships["model"]) if names[model] == choices.get("ship")), 0)

    def close(self) -> None:
        self._feedback.close()
        super().close()

    def _draw_ghost(self, frame: Frame[Seen], seat: Seat) -> None:
        if self._ghost is None:
            return
        if (place := self._ghost.at(frame.seconds)) is None:
            self._ghost_ship.place([])
        else:
            rider = Riders(*place[:, None])
            positions, frames, slope = self._placer.poses(rider.distance, rider.angle, rider.height + HOVER)
            self._ghost_ship.place(positions, within(frames, attitudes(rider, slope)))
        for event in frame.events:
            if event.kind == "sector" and event.seat == seat:
                lead = self._ghost.lead(event.other, float(frame.after.ships[seat]["sector_began"]))
                if lead is not None:
                    split = f"Sector {(event.other - 1) % SECTORS + 1}   {event.value:.2f}"
                    verdict = f"+{lead:.2f} behind" if lead > 0 else f"−{-lead:.2f} ahead"
                    self._callouts.say(frame.seconds, verdict, split, theme.BAD if lead > 0 else theme.GOOD, 3)
