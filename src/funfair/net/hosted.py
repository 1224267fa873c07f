"""One match on the server: it takes commands, steps the rules, and tells each viewer what happened."""

import zlib
from collections import defaultdict
from collections.abc import Generator, Iterator
from itertools import chain
from typing import Any

import numpy as np

from funfair.game import Game
from funfair.net.broadcast import Broadcast
from funfair.net.inbox import Inbox
from funfair.net.rehearsal import rehearse_server
from funfair.net.remote import layout_for
from funfair.net.understudy import Understudy
from funfair.sim.contract import Event, Seat, Setup
from funfair.sim.progress import Progress
from funfair.sim.recorder import Recorder
from funfair.sim.session import Session

_LOG_PIECE = 2**16
_MOST_OWN_EVENTS = 4000
_LONGEST_SECONDS = 4 * 3600
_GRACE_SECONDS = 2  # for a newcomer's first commands, before a bot takes their seat


class HostedMatch:
    """Making one is slow, and may be done on another thread."""

    def __init__(
        self, game: Game, setup: Setup, number: int, rate: int, capacity: int, progress: Progress | None = None
    ) -> None:
        self.setup, self.number, self._progress = setup, number, progress
        self.session = session = game.session(setup, progress=progress)
        bot, session.bot = session.bot, None
        rules = session.rules
        self.layout = layout_for(game, rules, rate)
        rehearse_server(self.layout)
        self.broadcast = Broadcast(self.layout, number, lambda seat: rules.observe(session.state, seat), capacity)
        self.inbox = Inbox(self.layout, number)
        self.events_by_seat: dict[Seat, list[Event]] = defaultdict(list)
        assert bot is not None
        self._understudy = Understudy(bot, self.layout, self.inbox)
        self._command_bytes = session.commands.view(np.uint8).reshape(rules.seats, -1)
        # Commands are all that a replay needs, and the rest costs far more to keep than to work out again if asked.
        self._log: list[bytes] = []
        self._unpacked = bytearray()
        self.broadcast.publish(session.seen, [])

    @property
    def is_over(self) -> bool:
        return self.session.outcome is not None or self.session.seconds >= _LONGEST_SECONDS

    @property
    def is_streaming(self) -> bool:
        return self.session.tick > self.layout.sharing.quiet_ticks

    def is_done(self, seat: Seat) -> bool:
        return bool(self.layout.sharing.avatars and self.broadcast.done[self.layout.avatar_span.start + seat])

    def add_viewer(self, seats: range) -> int:
        for seat in seats if not self.is_streaming else ():
            self.inbox.expect(seat, self.layout.sharing.quiet_ticks + _GRACE_SECONDS * self.session.rules.tick_rate)
        return self.broadcast.add_viewer(seats)

    def remove_viewer(self, viewer: int, seats: range) -> None:
        for seat in seats:
            self.inbox.release(seat)
        self.inbox.forget(viewer)
        self.broadcast.remove_viewer(viewer)

    def sort_commands(self) -> set[int]:
        """Returns the viewers that sent malformed ones."""
        broadcast = self.broadcast
        return self.inbox.sort(self.session.tick, broadcast.beat, broadcast.viewers, broadcast.done)

    def play_beat(self) -> None:
        session, broadcast, foresight = self.session, self.broadcast, self._understudy.foresight
        events = self.play_to(self.layout.tick_of(broadcast.beat + 1))
        if foresight and self.inbox.needs_bot(session.tick + foresight):
            self._understudy.plan(session.seen, session.tick, session.tick + foresight)
        broadcast.world[: self._command_bytes.size] = self._command_bytes.ravel()
        self.inbox.foresee(session.tick, broadcast.world)
        broadcast.publish(session.seen, events)

    def play_to(self, tick: int) -> list[Event]:
        session, inbox, people = self.session, self.inbox, len(self.setup.players)
        needs_bot = inbox.planned < tick and inbox.needs_bot(tick)
        events: list[Event] = []
        while session.tick < tick and session.outcome is None:
            if needs_bot:
                self._understudy.plan(session.seen, session.tick, session.tick + 1)
            inbox.deal(session.tick + 1, self._command_bytes, inbox.held)
            self._unpacked += self._command_bytes.data
            events += session.step()
        if len(self._unpacked) > _LOG_PIECE:
            self._log.append(zlib.compress(self._unpacked, 1))
            self._unpacked = bytearray()
        for event in events:
            if 0 <= event.seat < people and len(own := self.events_by_seat[event.seat]) < _MOST_OWN_EVENTS:
                own.append(event)
        return events

    def replay(self) -> Generator[None, None, bytes]:
        """For when the match is over. It is slow, so it pauses after each tick."""
        again: Session[Any, Any] = Session(self.session.rules, self.setup.seed, progress=self._progress)
        again.recorder = Recorder(self.setup, again.rules, again.state, self._progress)
        for commands in self._logged():
            again.commands.view(np.uint8).data[:] = commands
            again.step()
            yield
        return again.recorder.replay().to_bytes()

    def _logged(self) -> Iterator[bytes]:
        size = self._command_bytes.size
        for piece in chain(map(zlib.decompress, self._log), [bytes(self._unpacked)]):
            yield from (piece[at : at + size] for at in range(0, len(piece), size))
