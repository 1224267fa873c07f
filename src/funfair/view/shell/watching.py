"""The replay viewer."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from funfair.base.errors import UserError
from funfair.base.text import minutes_text
from funfair.sim.playback import Playback
from funfair.sim.replay import Replay
from funfair.view.game_view import Match
from funfair.view.shell.booth import Booth, Staging
from funfair.view.shell.director import Scene
from funfair.view.shell.match_pages import MatchPage
from funfair.view.shell.page import hints
from funfair.view.ui import Bar, Item, Label, Panel, selector, theme

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
SKIP_SECONDS = 5
_IDLE_SECONDS = 3.0  # spent on a seat that has dropped out or finished, before moving to another
_BAR_WIDTH = 900
_SHORTCUTS = {
    "left": ("Time", -1),
    "right": ("Time", 1),
    "down": ("Speed", -1),
    "up": ("Speed", 1),
    "previous": ("Seat", -1),
    "next": ("Seat", 1),
    "view": ("Camera", 1),
}


class Showing(NamedTuple):
    staging: Staging
    playback: Playback[Any]


def load_showing(booth: Booth, replay: Replay) -> Showing:
    game = booth.game
    if replay.setup.game != game.name:
        raise UserError(f"That is a replay of {replay.setup.game}, not of {game.name}.")
    setup = game.adopt(replay.setup)
    rules = game.build_rules(setup)
    playback = Playback(replay, rules)
    playback.advance(0)  # so that damage shows up here
    playback.seek(0)
    return Showing(Staging.of(Match(game, setup, rules, booth.bindings, watched=True)), playback)


class Watching(Scene):
    title = "Replay"
    wants_laser = True

    def __init__(self, booth: Booth, showing: Showing) -> None:
        self._booth, self._app, self.playback = booth, booth.app, showing.playback
        self.view = showing.staging.open(self._app)
        self.seat, self._idle = 0, 0.0
        cameras = [self.view.camera] if self._app.rig.immersive else [*self.view.cameras, self.view.showcase_camera]
        self._cameras = [*dict.fromkeys(cameras)]
        self._node = self._app.canvas.root.attach_new_node("replay")
        top = self._app.canvas.anchor(self._node, 0, 1)
        self._bar = top.attach_new_node("bar")
        self._bar.set_pos(-20, 0, -92 - self.view.head_room)
        Panel(self._bar, 0, 6, _BAR_WIDTH + 60, 128, alpha=0.7)
        self._played = Bar(self._bar, -_BAR_WIDTH / 2, 0, _BAR_WIDTH, 10, theme.ACCENT)
        self._state = Label(self._bar, "", -_BAR_WIDTH / 2, 38, 34, bold=True)
        self._time = Label(self._bar, "", _BAR_WIDTH / 2, 38, 34, align="right")
        self._hints = Label(self._bar, "", 0, -32, 24, theme.TEXT, "centre")
        self._hinted_for = ""
        self.view.draw(self.playback.advance(0), 0)
        self._app.warm_up()

    def items(self) -> Sequence[Item]:
        """All that the shortcuts do, for a device that lacks them."""
        playback, seats = self.playback, range(self.playback.replay.setup.seats)
        return [
            Item(
                "Time",
                None,
                "",
                minutes_text(playback.seconds),
                lambda step: playback.seek(playback.seconds + SKIP_SECONDS * step),
            ),
            selector(
                "Speed",
                SPEEDS,
                playback.speed,
                lambda speed: setattr(playback, "speed", speed),
                text="{:g}×".format,
                wraps=False,
            ),
            selector(
                "Seat",
                seats,
                self.seat,
                lambda seat: setattr(self, "seat", seat),
                text=lambda seat: f"{seat + 1} of {len(seats)}",
            ),
            selector(
                "Camera",
                self._cameras,
                self.view.camera,
                lambda name: setattr(self.view, "camera", name),
                text=str.title,
            ),
        ]

    def press(self, name: str) -> None:
        playback = self.playback
        point = self._app.canvas.locate(self._app.pointer, self._bar)
        label, step = _SHORTCUTS.get(name, ("", 0))
        if item := next((item for item in self.items() if item.label == label), None):
            if item.change:
                item.change(step)
        elif name == "click" and point and abs(point[0]) < _BAR_WIDTH / 2 + 30 and abs(point[1]) < 60:
            playback.seek((point[0] / _BAR_WIDTH + 0.5) * playback.replay.seconds)
        elif name in ("confirm", "click") and playback.ended:
            playback.seek(0)
            playback.paused = False
        elif name in ("confirm", "click"):
            playback.paused = not playback.paused
        else:
            self._booth.director.push(_ReplayPage(self._booth, self))

    def update(self, dt: float) -> None:
        playback, covered = self.playback, bool(self._booth.director.pages)
        frame = playback.advance(0 if covered else dt)
        running = not (covered or playback.paused)
        self._idle = (self._idle + dt * playback.speed * running) * self.view.is_over_for(frame.after, self.seat)
        if self._idle > _IDLE_SECONDS:
            self._idle, self.seat = 0.0, self.view.seat_in_play(frame.after, self.seat)
        self.view.draw(frame, self.seat)
        self.shown = self.view, frame, self.seat
        self._app.mixer.pause_effects(covered or playback.paused or playback.ended)
        self.view.hud.set_alpha_scale(not covered)
        self._node.set_alpha_scale(not covered)
        doing = "Ended" if playback.ended else "Paused" if playback.paused else f"Playing at {playback.speed:g}×"
        has_others = playback.replay.setup.seats > 1
        self._state.write(doing + f"  ·  Seat {self.seat + 1}" * has_others)
        self._time.write(f"{minutes_text(playback.seconds)} / {minutes_text(playback.replay.seconds)}")
        self._played.fill(playback.seconds / (playback.replay.seconds or 1))
        if self._hinted_for != self._app.controls.in_use:
            self._hinted_for = self._app.controls.in_use
            entries = (
                ("confirm", "Pause"),
                ("left right", "Seek"),
                ("up down", "Speed"),
                *[("previous next", "Seat")] * has_others,
                ("menu", "Menu"),
            )
            in_vr = ("click", "Pause or seek"), ("up down", "Speed"), ("menu", "Menu")
            self._hints.write(hints(self._app, *(in_vr if self._hinted_for == "vr" else entries)))

    def close(self) -> None:
        self._node.remove_node()
        self.view.close()


class _ReplayPage(MatchPage):
    def __init__(self, booth: Booth, watching: Watching) -> None:
        super().__init__(booth, "Replay menu", "", lambda: watching.playback.replay, has_table=False)
        self._watching = watching

    def items(self) -> Sequence[Item]:
        leave = Item("Leave", self._booth.title, "To the title screen.")
        return [Item("Resume", self.back), *self._watching.items(), self.save_item(), leave]
