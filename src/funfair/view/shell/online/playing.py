"""An online match on the screen, for a player or a spectator."""

from __future__ import annotations

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from funfair.base.crash import report_crash
from funfair.base.errors import UserError
from funfair.net.client import Client, Ending
from funfair.net.messages import Prepare
from funfair.net.remote import RemoteMatch, Venue
from funfair.sim.contract import Commands, Frame
from funfair.view.game_view import Match
from funfair.view.shell.booth import Booth, Staging
from funfair.view.shell.director import Scene
from funfair.view.shell.helm import Helm
from funfair.view.shell.online.match_pages import OnlineMenuPage, OnlineResultsPage
from funfair.view.shell.page import hints
from funfair.view.ui import Label, Panel, theme

if TYPE_CHECKING:
    from funfair.view.shell.online.party import Party

_LINGER_SECONDS = 3.0  # on a seat that has finished
_SILENT_SECONDS = 1.5  # pongs come each second even when snapshots do not
_SLOW_PING = 0.2
_NAMING_SECONDS = 6.0  # for which a spectator is told whom they follow


class Loaded(NamedTuple):
    offer: Prepare
    venue: Venue
    staging: Staging


def load_online(booth: Booth, offer: Prepare, rate: int) -> Loaded:
    venue = Venue(booth.game, offer, rate)
    match = Match(booth.game, venue.setup, venue.rules, booth.bindings, watched=offer.seat is None)
    return Loaded(offer, venue, Staging.of(match))


class OnlinePlaying(Scene):
    def __init__(self, party: Party, client: Client, loaded: Loaded) -> None:
        self._party, self._client, self._booth = party, client, party.booth
        self._director, self._app = party.booth.director, party.booth.app
        self._offer, self._venue, staging = loaded
        self.connection = client
        self.title, self._seat = f"{self._booth.game.title} online", self._offer.seat
        self.view = staging.open(self._app)
        self._helm = Helm(self._booth, self.view, len(self._offer.seats), self._seat or 0)
        self.followed = min(self._seat or 0, self._venue.rules.seats - 1)
        self._followed_for = 0.0
        self._idle, self._ended_for, self._concluded = 0.0, 0.0, False
        foot = self._app.canvas.anchor(self.view.hud, 0, -1).attach_new_node("note")
        head = self._app.canvas.anchor(self.view.hud, 0, 1).attach_new_node("ping")
        foot.set_z(self.view.foot_room)
        head.set_z(-self.view.head_room)
        Panel(head, 0, -44, 200, 46, alpha=0.55)
        self._ping = Label(head, "", 0, -44, 26, theme.TEXT, "centre")
        self._back = Panel(foot, 0, 136, 900, 84, alpha=0.7)
        self._note = Label(foot, "", 0, 136, 44, theme.ACCENT, "centre", bold=True, room=860)
        self._hints = Label(foot, "", 0, 84, 27, theme.TEXT, "centre")
        like = self._venue.layout.like
        self.frame: Frame[Any] = Frame(like, like, 1.0, (), 0.0, True)
        self.view.draw(self.frame, self.followed)
        self._app.warm_up()
        if client.offer is self._offer:
            client.enter(self._venue)

    @property
    def is_watching(self) -> bool:
        return all(self.view.is_over_for(self.frame.after, seat) for seat in self._offer.seats)

    def press(self, name: str) -> None:
        step = {"previous": -1, "left": -1, "next": 1, "right": 1, "click": 1}.get(name)
        if name == "menu":
            self._helm.let_go()
            self._director.push(OnlineMenuPage(self._party, self._client, self._helm.menu_items()))
        elif step and self.is_watching and (self._seat is None or self.followed != self._seat):
            self._follow_next(step)

    def update(self, dt: float) -> None:
        client = self._client
        if client.offer is not self._offer or client.problem:  # the next scene is on its way
            return
        try:
            if client.ending and not self._concluded:
                self._wind_down(client.ending, dt)
            elif not self._concluded:
                self._helm.watch(covered=bool(self._director.pages), playing=not self.is_watching)
                if client.match:
                    self._play(client.match, dt)
                self._report(client.match)
        except UserError as error:
            self._party.leave(str(error))
        except Exception as error:  # what a game does not declare, a server can fill with anything
            self._party.leave(f"The match could not be shown. {report_crash(error)}")

    def close(self) -> None:
        self._helm.let_go()
        self.view.close()
        game, venue = self._booth.game, self._venue
        if game.sums_up_early and self._seat is not None and self.frame.seconds and not self._concluded:
            # Leaving a long story, or losing its host, must not lose the stages that were cleared.
            done: Sequence[str] = ()
            with suppress(Exception):  # as in `update`, a server can have filled the frame with anything
                done = game.summarise(venue.rules, venue.setup, self.frame.after, self._seat, ()).done
            if done:
                self._director.attempt(lambda: self._booth.saves.note_done(done))

    def _play(self, match: RemoteMatch, dt: float) -> None:
        present = self._helm.present
        match.vacant = [seat for person, seat in enumerate(match.seats) if person not in present]
        self.frame = frame = match.advance(time.perf_counter(), self._gather)
        self._idle = (self._idle + dt) * self.view.is_over_for(frame.after, self.followed)
        if self._idle > _LINGER_SECONDS:
            self._follow_next(1)
        match.focus, self._followed_for = self.followed, self._followed_for + dt * self.view.follows_a_seat
        self.view.draw(frame, self.followed)
        self.shown = self.view, frame, self.followed
        if not (self.is_watching or self._director.pages):
            self._helm.feel(frame, self.followed)

    def _gather(self, commands: Commands) -> None:
        self._helm.latch()
        own = [] if self._director.pages else self._helm.commands()
        for person, seat in enumerate(self._offer.seats):
            commands[seat] = own[person] if person < len(own) else 0

    def _follow_next(self, step: int) -> None:
        seats = self._venue.rules.seats
        others = ((self.followed + step * turn) % seats for turn in range(1, seats))
        in_play = (seat for seat in others if not self.view.is_over_for(self.frame.after, seat))
        self.followed, self._idle, self._followed_for = next(in_play, self.followed), 0.0, 0.0

    def _report(self, match: RemoteMatch | None) -> None:
        round_trip, following = self._client.clock.round_trip, self._seat is None or self.followed != self._seat
        is_silent = time.perf_counter() - self._client.heard > _SILENT_SECONDS
        self._ping.write("No ping" if is_silent else f"Ping {1000 * round_trip:.0f} ms")
        self._ping.paint(theme.BAD if is_silent or round_trip > _SLOW_PING else theme.TEXT)
        if is_silent:
            note = "No signal. Reconnecting…"
        elif match is None:
            note = "Catching up…" if self.frame.seconds else "Waiting for the others to load…"
        elif self.is_watching and match.is_streaming and time.perf_counter() - match.heard > _SILENT_SECONDS:
            note = "Working out the results…"
        elif following:
            is_news = self.view.follows_a_seat and self._followed_for < _NAMING_SECONDS
            note = f"Watching {self._venue.setup.name_of(self.followed) or 'a bot'}" * is_news
        else:
            note = "The others are finishing…" * self.is_watching
        self._note.write(note)
        self._back.set_shown(bool(note))
        switch = ("click" if self._app.controls.in_use == "vr" else "left right", "Watch another")
        hinted = hints(self._app, switch) if following and match and note else ""
        if self._hints.write(hinted):
            self._back.resize(900, 124 if hinted else 84)
            self._back.node.set_z(116 if hinted else 136)

    def _wind_down(self, ending: Ending, dt: float) -> None:
        """Holds the last picture for a moment, unless the player has long been done."""
        match, is_first = self._client.match, not self._ended_for
        if (
            match is None
            or ending.outcome is None
            or self._ended_for > self.view.linger
            or (is_first and self.is_watching)
        ):
            self._conclude(ending)
            return
        self._ended_for += dt or 1e-9
        events = [event for event in ending.events if is_first and event.tick > match.heard_tick]
        self.frame = Frame(ending.seen, ending.seen, 1.0, events, self.frame.seconds)
        self.view.draw(self.frame, self.followed)

    def _conclude(self, ending: Ending) -> None:
        self._concluded, self.shown = True, None
        self._helm.let_go()
        if ending.outcome is None or ending.seen is None:
            self._director.notices.append("The match ended with no result.")
            self._booth.title()
            return
        venue = self._venue
        result = self._booth.game.summarise(venue.rules, venue.setup, ending.seen, self._seat, ending.events)
        while self._director.pages:
            self._director.pop()
        self._director.navigator.reset()  # the keys that were flying the ship are not meant for the menu
        self._director.push(OnlineResultsPage(self._party, self._client, venue.setup, result, self._seat))
        self.view.recede()
        self.view.draw(self.frame._replace(events=()), self.followed)
        self._app.mixer.pause_effects(True)
        self._app.rig.grade.vignette = 0.0
