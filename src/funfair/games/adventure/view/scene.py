"""The adventure's view."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, cast

from PIL.Image import Image

from funfair.art.rigs.animator import compile_posing
from funfair.art.rigs.portrait import portrait
from funfair.art.sound import Song, Sound
from funfair.art.sprite_pictures import pictures
from funfair.games.adventure.controls import Command
from funfair.games.adventure.lessons import School
from funfair.games.adventure.rules import AdventureRules
from funfair.games.adventure.state import DT, FAINT_TICKS, SOAK_TICKS, Happened, Seen
from funfair.games.adventure.turn import bearing
from funfair.games.adventure.view import sounds
from funfair.games.adventure.view.camera import Camera
from funfair.games.adventure.view.cast.company import figures
from funfair.games.adventure.view.cast.echoes import Ghost
from funfair.games.adventure.view.island.stock import scenery_of
from funfair.games.adventure.view.play import Makings, Play
from funfair.games.adventure.view.screens.desk import Desk
from funfair.games.adventure.view.screens.instruments import BY_WAY_OF, Instruments
from funfair.games.adventure.view.screens.pictures import chart_of, item_pictures
from funfair.input import Actions
from funfair.sim.contract import Frame, Seat
from funfair.sim.playback import Playback
from funfair.systems.cinematics import Take
from funfair.systems.dialogue import Page
from funfair.systems.inventory import Refusal
from funfair.view import App, GameView, Match
from funfair.view.coach import Coach
from funfair.view.ui import Item
from funfair.view.ui.navigation import BINDINGS
from funfair.view.widgets import Letterbox
from funfair.view.widgets.screen import Screen

if TYPE_CHECKING:
    from funfair.view.debug.sketch import Sketch

FOLLOW, VISTA = "follow", "vista"
_FADE_TICKS = 18
_figures = lru_cache(1)(figures)  # the title screen and the match that follows it share them


@dataclass(frozen=True)
class Prepared:
    makings: Makings
    chart: Image | None  # behind a menu, neither is needed
    pictures: dict[str, Image]


class AdventureView(GameView[Seen]):
    cameras = (FOLLOW,)
    stereo_camera = FOLLOW
    showcase_camera = VISTA
    head_start, head_room, foot_room = 0.0, 124.0, 166.0
    mouse_look = True

    @classmethod
    def audio(cls, match: Match) -> tuple[Song, tuple[Sound, ...]]:
        return sounds.SONGS["course" if cast(AdventureRules, match.rules).racing else "landing"], sounds.ALL

    @classmethod
    def prepare(cls, match: Match) -> Prepared:
        rules = cast(AdventureRules, match.rules)
        island = rules.island
        ghost = Ghost(Playback(match.ghost, rules), match.ghost.stride) if match.ghost else None
        makings = Makings(
            scenery_of(island, keep=match.setup.level in match.game.levels), _figures(), pictures(), ghost
        )
        compile_posing(makings.figures[0])
        if match.backdrop:
            return Prepared(makings, None, {})
        rules.world.ray((0, 0, 1), (0, 0, 0), None)  # the first is slow
        faces = item_pictures(island) | {"": portrait(makings.figures[0])}
        return Prepared(makings, chart_of(island, makings.scenery), faces)

    def __init__(self, app: App, match: Match, prepared: Prepared) -> None:
        super().__init__(app, match, prepared)
        rules = cast(AdventureRules, match.rules)
        self._island, self._racing, self.linger = rules.island, rules.racing, 1.6
        self.play = Play(app, rules.island, prepared.makings, partial(self.rumble_for, 0), racing=rules.racing)
        self.eyes = Camera(app, rules.island, rules.world, watched=match.watched)
        self.school: School | None = School() if match.tutorial else None
        self._actions = Actions(app.controls, match.bindings)
        self._real_dt, self._watching = 0.0, False
        if prepared.chart is None:
            self.recede()
            return
        prompt = None if match.watched else self._prompt
        self.instruments = Instruments(app, self.hud, rules.island, prepared.pictures, prompt, racing=rules.racing)
        self.instruments.rival_splits = prepared.makings.ghost.splits if prepared.makings.ghost else ()
        self._coach = self.school and Coach(
            app, self.instruments.node, match.bindings, self.school, sounds.TASK, self._prompt
        )
        if self._coach:
            self._coach.card.node.set_pos_hpr_scale(
                (535, 0, -110), (0, 0, 0), (0.85, 1, 0.85)
            )  # clear of the way ahead
            self.instruments.tracker.node.hide()
        self._letterbox = Letterbox(app, self.hud)
        self.desk = Desk(app, self.hud, rules.island, prepared.chart, prepared.pictures)

    @property
    def has_screen(self) -> bool:
        return not (self.receded or self.match.watched) and (self.desk.is_open or self.desk.talk.is_open)

    def press(self, name: str) -> bool:
        return self.desk.press(name)

    def attend(self, dt: float, mouse: tuple[float, float]) -> None:
        self._real_dt = dt
        self._actions.latch()
        if not (self._racing or self._watching or self.desk.talk.is_open):
            self.desk.toggle(self._actions)
        if not self.has_screen:
            self.eyes.steer(self._actions["look"].xy, mouse, min(dt, 0.25))

    def pace(self, dt: float) -> float:
        return DT * self.desk.has_requests if self.desk.is_open and not self.match.watched else dt

    def shape_command(self, seat: Seat, actions: Actions, command: tuple[Any, ...]) -> tuple[Any, ...]:
        turned = cast(Command, command).steered(*self.eyes.rig.stick(*actions["move"].xy))
        return self.desk.shape(actions, turned, watching=self._watching)

    def pause_items(self) -> list[Item]:
        desk, echoes = self.desk, self.play.echoes

        def show(screen: Screen[Any]) -> bool:
            screen.open()
            return True

        def go_home() -> bool:
            desk.going_home = True
            return True

        def toggle_path() -> bool:
            echoes.shows_path = not echoes.shows_path
            return True

        self._actions.reset()
        in_play = not (self._racing or self._watching or self.has_screen or self.match.watched)
        screens = [Item("Satchel", partial(show, desk.bag)), Item("Map and journal", partial(show, desk.map))]
        return [
            *screens * (in_play and self.app.controls.in_use in ("vr", "joy")),
            *[Item("Back to the waystone", go_home, "If you are stuck. You keep all your things.")] * in_play,
            Item(
                f"{'Hide' if echoes.shows_path else 'Show'} the rewind's path",
                toggle_path,
                "The spline, and its poses.",
            ),
        ]

    def note_saved(self) -> None:
        self.instruments.note_saved()

    def draw(self, frame: Frame[Seen], seat: Seat) -> None:
        seen, now, dt, play, eyes = frame.after, frame.seconds, self.elapsed(frame), self.play, self.eyes
        self.app.stage.set_time(now)
        touring = self.camera == VISTA or self.receded
        page, take = self._island.talks.page(seen.talk), None
        if not touring:
            take = self._island.films.take(seen.showing, frame.blend * DT, self.app.rig.immersive)
        partner = play.company.partner(seen) if page else None
        toward, speaker = (
            bearing(seen.hero.at, partner) if partner else None,
            page.speaker if page else take.line[0] if take else "",
        )
        if not self.receded:
            self._react(frame)
        moved = play.hero.cue(frame, dt, talking=speaker == "Wren", facing=toward)
        if take:
            eyes.direct(take)
        elif not touring:
            eyes.follow(seen, play.hero.at, toward, now, dt, moved=moved)
        elif self.camera == VISTA or self.match.backdrop:
            eyes.admire(now)
        play.visit(take.look if take else eyes.eye if touring else play.hero.at)
        self.app.listen()
        cut = take is not None and take.seconds <= dt
        play.draw(frame, eyes.eye, eyes.heading, speaker, dt, moved=moved or cut)
        self._watching = take is not None
        self.app.rig.grade.curtain = 0.0 if touring else take.fade if take else _faded(seen)
        if not self.receded:
            self._write(frame, page, take, dt)

    def outlines(self, frame: Frame[Seen], seat: Seat, sketch: "Sketch") -> None:
        from funfair.games.adventure.view.outlines import outline_island

        outline_island(sketch, cast(AdventureRules, self.match.rules), frame.after)
        sketch.trail = self.play.echoes.trail.poses

    def close(self) -> None:
        self.play.atmosphere.close()
        super().close()

    def _prompt(self, slot: str) -> str:
        """A device with no button for a screen reaches it through the pause menu."""
        name = self.prompt_for(0, slot)
        item = {"map": "Map", "journal": "Map", "bag": "Satchel"}.get(slot)
        return f"{self.app.prompt(BINDINGS, 'menu')}{BY_WAY_OF}{item}" if name == "unbound" and item else name

    def _react(self, frame: Frame[Seen]) -> None:
        seen, shake = frame.after, self.eyes.shake
        if frame.cut:
            self.instruments.start_afresh(seen)
        for event in frame.events:
            shake.jolt(self.play.react(event, seen, frame.seconds))
            self.instruments.react(event, seen)
            if event.kind == Happened.REFUSED:
                self.desk.bag.refuse(Refusal(event.other))
        shake.jolt(self.play.land_blows(seen))

    def _write(self, frame: Frame[Seen], page: Page | None, take: Take | None, dt: float) -> None:
        seen, instruments, region = frame.after, self.instruments, self.play.region
        dt, self._real_dt = self._real_dt or dt, 0.0
        if not take:
            instruments.enter(region.name)
        instruments.draw(seen, self.eyes.heading, dt, shown=not (page or take or self.desk.is_open))
        self._letterbox.draw(take, self.prompt_for(0, "jump") if take else "", dt)
        self.desk.draw(seen, page, instruments.targets, dt)
        if self.school and self._coach and self._coach.is_watching(dt):
            self._coach.show(passed=self.school.watch(seen))
        song = "course" if self._racing else region.id if instruments.vitals.boss_in(seen) is None else "boss"
        self.app.mixer.music(sounds.SONGS.get(song, sounds.SONGS["landing"]))


def _faded(seen: Seen) -> float:
    """It is darkest when she is put back."""
    middle = (FAINT_TICKS if seen.hero.fainted else SOAK_TICKS) / 2
    return min(max(1.25 - abs(seen.hero.away - middle) / _FADE_TICKS, 0), 1) if seen.hero.away else 0.0
