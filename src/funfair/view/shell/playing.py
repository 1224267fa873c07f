"""A local match with a person in seat 0, from the first tick to the results."""

import math
import secrets
import time
from dataclasses import replace
from typing import Any

import msgspec

from funfair.game import Result
from funfair.sim.contract import Commands, Event
from funfair.sim.playback import Playback
from funfair.sim.progress import AUTOSAVE
from funfair.sim.replay import Replay
from funfair.view.devices import Change
from funfair.view.shell.booth import Booth
from funfair.view.shell.director import Scene
from funfair.view.shell.helm import Helm
from funfair.view.shell.match_loading import SEAT, Loaded
from funfair.view.shell.match_pages import GraduationPage, PausePage, ResultsPage
from funfair.view.shell.reloading import Reloader
from funfair.view.shell.slots import Scribe
from funfair.view.shell.wheel import offer_calibration
from funfair.view.ui import Label, theme

TUTORIAL = "tutorial"  # in Progress.done
_LONGEST_HURRY = 300.0  # seconds of play; past this the results show the others as they stand
_HURRY_SECONDS = 0.1  # a frame, spent on playing out the rest


class Playing(Scene):
    def __init__(self, booth: Booth, loaded: Loaded) -> None:
        self._booth, self._director, self._app = booth, booth.director, booth.app
        self._request, staging, self.session = loaded
        self.title = booth.game.title
        self.view = staging.open(self._app)
        self._helm = Helm(booth, self.view, min(booth.game.couch_seats, self._request.setup.seats))
        self._scribe = Scribe(booth, self._request, self.session)
        self._people = {SEAT}
        self._over_for = 0.0  # seconds since the player had anything left to do
        self._played_for = 0.0
        self._paused = self._waiting_for_pad = self._concluded = False
        self._own_events: list[Event] = []
        self._followed = SEAT
        self._encore: Playback[Any] | None = None
        self._hurry_note = Label(self.view.hud, "", 0, 0, 56, theme.ACCENT, "centre", bold=True)
        self.view.draw(self.session.advance(0, SEAT), SEAT)
        self._app.warm_up()
        self.reloader = Reloader(booth, self._request, self.session, Playing.reopened)

    @staticmethod
    def reopened(booth: Booth, loaded: Loaded, paused: bool) -> "Playing":
        playing = Playing(booth, loaded)
        if playing.view.is_over_for(loaded.session.seen, SEAT):  # the bot was quicker than the player
            playing.again()
        elif paused:
            playing._pause()
        return playing

    def press(self, name: str) -> None:
        if not (self._request.bot or self._over_for) and self.view.press(name):
            return
        if name == "menu" and self._over_for:
            self._over_for = self.view.linger
        elif name == "menu" and not self.reloader.is_busy:
            self._pause()

    def update(self, dt: float) -> None:
        if self._encore:
            if self._encore.ended:
                self._encore.seek(0)
            frame = self._encore.advance(dt)
            self._followed = SEAT if frame.cut else self._followed
            if self.view.is_over_for(frame.after, self._followed):
                self._followed = self.view.seat_in_play(frame.after, self._followed)
            self.view.draw(frame, self._followed)
        elif self._over_for >= self.view.linger and not self._concluded:
            self._hurry()
        elif not self._concluded:
            self._watch_devices()
            self._play(dt)

    def close(self) -> None:
        self.reloader.close()
        self._helm.let_go()
        self.view.close()
        if self._concluded:
            return
        request = self._request
        try:
            self._scribe.save()
            if (self.session.outcome or self._booth.game.sums_up_early) and request.counts:
                self._booth.saves.keep(request.setup, self._result(), self.replay())
            if self._booth.game.logbook and request.counts:
                self._booth.game.keep_log(self.replay())
        finally:
            if request.record:
                self.replay().save(request.record)

    def replay(self) -> Replay:
        assert self.session.recorder is not None
        return self.session.recorder.replay()

    def again(self) -> None:
        setup = msgspec.structs.replace(self._scribe.restarted(finished=self._concluded), seed=secrets.randbits(31))
        # A recording of an abandoned try may be replaced, but never one of a whole match.
        request = replace(self._request, setup=setup, record=None if self._concluded else self._request.record)
        self._booth.play(lambda: replace(request, resumed=""))

    def _play(self, dt: float) -> None:
        session, request, paused = self.session, self._request, bool(self._director.pages)
        if paused != self._paused:
            self._paused = paused
            self._app.mixer.pause_effects(paused)
        self._helm.watch(covered=paused, playing=not request.bot, dt=dt)
        self.wants_laser = self.view.has_screen
        if request.seconds is not None:
            dt = min(dt, max(request.seconds - session.seconds, 1 / session.rules.tick_rate))
        self.reloader.update(dt, may_begin=not self._over_for)
        held = paused or self.reloader.is_busy
        frame = session.advance(0 if held else self.view.pace(dt), SEAT, self._gather)
        self.view.draw(frame, SEAT)
        if paused and self._app.rig.immersive:  # nothing is moving
            self._app.rig.grade.vignette = 0.0
        self.shown = None if self.reloader.is_busy else (self.view, frame, SEAT)
        if not (held or request.bot or self._over_for):
            self._helm.feel(frame, SEAT)
        self._own_events += (event for event in frame.events if event.seat == SEAT)
        if any(event.kind == AUTOSAVE for event in frame.events):
            self._director.attempt(self._autosave)
        if request.seconds is not None and session.seconds >= request.seconds:
            self._director.quit()
        if session.outcome is not None or self.view.is_over_for(frame.after, SEAT):
            self._over_for, self._played_for = self._over_for + (dt or 1e-9), session.seconds

    def _gather(self, commands: Commands) -> None:
        self._helm.latch()
        if self._request.bot:
            return
        own, people, setup = self._helm.commands(), self._helm.present, self._request.setup
        commands[: len(own)] = own
        if people != self._people:  # someone has dropped in or out
            self._people, others = people, [seat for seat in range(setup.seats) if seat not in people]
            self.session.bot = self._booth.game.build_bot(self.session.rules, setup, others)

    def _autosave(self) -> None:
        if self._scribe.save():
            self.view.note_saved()

    def _watch_devices(self) -> None:
        changes, pages = self._app.changes, self._director.pages
        if self._request.bot or self._over_for or self.reloader.is_busy:
            return
        offer_calibration(self._booth)
        if not pages and (Change.PAD_REMOVED in changes or not self._app.focused):
            unplugged = Change.PAD_REMOVED in changes
            self._pause("A controller was unplugged. Plug it in to carry on." * unplugged)
            self._waiting_for_pad = unplugged
            self._director.navigator.reset()
        elif Change.PAD_ADDED in changes and self._waiting_for_pad and len(pages) == 1:
            self._director.pop()

    def _pause(self, reason: str = "") -> None:
        self._waiting_for_pad = False
        self._helm.let_go()
        extras = [*self._scribe.menu_items(), *self._helm.menu_items()]
        self._director.push(PausePage(self._booth, reason, self.again, self.replay, extras))

    def _hurry(self) -> None:
        """Lets the bots play out the rest of the match, unseen."""
        deadline = time.perf_counter() + _HURRY_SECONDS
        limit = self._played_for + _LONGEST_HURRY if self._booth.game.sums_up_early else math.inf
        while self.session.outcome is None and self.session.seconds < limit and not self._request.tutorial:
            self.session.run(self.session.rules.tick_rate)
            if time.perf_counter() > deadline:
                self._hurry_note.write("The others are finishing…")
                return
        self._conclude()

    def _conclude(self) -> None:
        booth, request, replay = self._booth, self._request, self.replay()
        if request.bot:
            self._director.quit()
            return
        self._concluded, self.shown = True, None
        self.reloader.close()
        self._director.navigator.reset()  # the keys that were flying the ship are not meant for the menu
        if record := request.record:
            self._director.attempt(lambda: replay.save(record))
        if request.tutorial:
            if passed := self.view.lessons_left == 0:
                self._director.attempt(lambda: booth.saves.note_done([TUTORIAL]))
            self._director.push(GraduationPage(booth, self.again, passed=passed))
        else:
            self._director.push(ResultsPage(booth, request.setup, self._result(), replay, self.again))
            self._director.attempt(lambda: self._keep_log(replay))
        self._helm.let_go()
        self.view.recede()
        if self._app.rig.immersive:  # everything stops where it is
            self._app.mixer.pause_effects(True)
            self._app.rig.grade.vignette = 0.0
        else:
            self._app.recentre()
            self._encore = Playback(replay, self.session.rules)

    def _keep_log(self, replay: Replay) -> None:
        if self._request.counts and (log := self._booth.game.keep_log(replay)):
            page = self._director.pages[-1]
            self.view.illustrate(page.left, log)
            page.make_room_under_table()

    def _result(self) -> Result:
        result = self._booth.game.summarise(
            self.session.rules, self._request.setup, self.session.seen, SEAT, self._own_events
        )
        return result if self._request.counts else result._replace(records=(), done=())
