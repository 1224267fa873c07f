"""A match that a server runs, as one client takes part in it."""

from collections import deque
from collections.abc import Callable, Collection
from pkgutil import resolve_name
from typing import Any

import numpy as np

from funfair.base.errors import UserError
from funfair.game import Game
from funfair.net.clocks import OutOfStep, Pace, ServerClock
from funfair.net.layout import Layout
from funfair.net.link import LARGEST_DATAGRAM
from funfair.net.messages import RATES, Begin, Prepare
from funfair.net.receiver import Receiver, beat_of
from funfair.net.rehearsal import rehearse_client
from funfair.net.schema import Sharing
from funfair.net.timelines import Interpolated, Predicted, countdown_events
from funfair.net.wire import COMMANDS, IS_COMMANDS, IS_SNAPSHOT, MATCHES, Malformed
from funfair.sim.contract import Commands, Frame, Rules, Seat, Setup

_REPEATS = 4  # packets that carry each command
_LONGEST_CATCH_UP = 0.5  # seconds; after a longer frame it skips ahead
_FURTHEST_AHEAD = 3.0  # seconds by which a snapshot or a start may seem to come from the future
_LONGEST_MATCH = 2**24 // 60  # seconds, since a beat's number has 3 bytes


def layout_for(game: Game, rules: Rules[Any, Any], rate: int) -> Layout:
    if game.couch_seats * rules.command.itemsize * (rules.tick_rate // rate + 1) > LARGEST_DATAGRAM - COMMANDS.size:
        raise UserError(f"The commands of {game.name} are too large for {rate} packets a second. Raise the rate.")
    sharing: Sharing = resolve_name(game.sharing)(rules) if game.sharing else Sharing()
    return Layout(rules, sharing, min(rate, rules.tick_rate))


def rehearse(game: Game) -> None:
    """Compiles what a client needs while its player is still in the room, so that the others need not wait."""
    rehearse_client(layout_for(game, game.build_rules(game.setup()), RATES[-1]))


class Venue:
    """The slow part of joining a match, for a loading thread. Clients in one process may share one."""

    def __init__(self, game: Game, offer: Prepare, rate: int) -> None:
        self.setup: Setup = game.vet(offer.setup)
        self.rules = game.build_rules(self.setup)
        self.layout = layout_for(game, self.rules, rate)
        if self.layout.digest != offer.digest:
            raise UserError(f"The server has another release of {game.title}. You both need the same one.")
        self.countdown = countdown_events(self.layout)
        rehearse_client(self.layout)


class RemoteMatch:
    """Like a Session, but `advance` goes by the clock, and nothing can pause it."""

    def __init__(self, venue: Venue, offer: Prepare, begin: Begin, clock: ServerClock, now: float) -> None:
        self.setup, self.rules, self.seat, self.seats = venue.setup, venue.rules, offer.seat, offer.seats
        self._layout = layout = venue.layout
        if self.seats.stop > self.rules.seats:
            raise Malformed("it offers a seat that the match lacks")
        if not -_FURTHEST_AHEAD < now + clock.offset - begin.start < _LONGEST_MATCH:
            raise OutOfStep
        self._begin, self._clock, self._number = begin, clock, offer.match % MATCHES
        self.focus: Seat = self.seat or 0  # whom to hear most about. A player may change it once their avatar is done
        self.vacant: Collection[Seat] = ()  # of `seats`, those with nobody at the controls, for the server's bot
        self.pace = Pace(clock, layout.rate, self.rules.tick_rate)
        self._receiver = Receiver(layout)
        self._check_time(begin.opening, now)
        opening = self._receiver.read(begin.opening)
        assert opening is not None
        kind = Predicted if layout.sharing.predict else Interpolated
        self.timeline: Predicted | Interpolated = kind(layout, self.seats, self._receiver.world, opening)
        self.tick = opening.tick  # the last that has been commanded
        self.heard = now
        self.outbox: list[bytes] = []
        self._countdown = deque(venue.countdown)
        self._commands: Commands = np.zeros(self.rules.seats, self.rules.command)
        self._own = self._commands[self.seats.start : self.seats.stop] if self.seats else None
        fitting = (LARGEST_DATAGRAM - COMMANDS.size) // max(self.rules.command.itemsize * offer.people, 1)
        self._recent: deque[bytes] = deque(maxlen=min(_REPEATS * -(-self.rules.tick_rate // layout.rate), fitting))
        self._sent_beat = 0

    @property
    def seen(self) -> Any:
        """The newest observation."""
        return self.timeline.seen

    @property
    def heard_tick(self) -> int:
        return self._layout.tick_of(self._receiver.beat)

    @property
    def is_streaming(self) -> bool:
        return self.tick > self._layout.sharing.quiet_ticks

    @property
    def is_done(self) -> bool:
        """Whether this player's avatar has finished its part."""
        sharing, seats = self._layout.sharing, self.seats
        if not seats or not sharing.avatars or (done := sharing.tables[sharing.avatars].done) is None:
            return False
        return bool(done(getattr(self.seen, sharing.avatars)[seats.start : seats.stop]).all())

    def hear(self, data: bytes, now: float) -> None:
        if data[0] != IS_SNAPSHOT + self._number:  # left over from the last match
            return
        self._check_time(data, now)
        if snapshot := self._receiver.read(data):
            self.heard = now
            self.pace.hear(snapshot.spare)
            self.timeline.hear(snapshot, self._position(now))

    def advance(self, now: float, gather: Callable[[Commands], None] | None = None) -> Frame[Any]:
        """Calls `gather` before each tick that is due, to write the commands of `seats`."""
        layout, position, own = self._layout, self._position(now), self._own
        due = int(position)
        if due - self.tick > _LONGEST_CATCH_UP * self.rules.tick_rate:
            self.tick = due - 1
            self._recent.clear()
        while self.tick < due:
            self.tick += 1
            if gather is not None:
                gather(self._commands)
            if own is not None:
                self._recent.append(own.tobytes())
            self.timeline.mirror.vacant = self.vacant
            self.timeline.step(self.tick, own)
        beat = ((self.tick + 1) * layout.rate - 1) // self.rules.tick_rate  # the last that these commands cover
        if beat > self._sent_beat and self.is_streaming:
            self._sent_beat, receiver = beat, self._receiver
            vacant = sum(1 << seat - self.seats.start for seat in self.vacant)
            news = receiver.beat, receiver.earlier, self.tick, self.focus, vacant
            head = COMMANDS.pack(IS_COMMANDS, self._number, *news)
            self.outbox = [head + b"".join(self._recent)]
        frame = self.timeline.frame(position)
        if self._countdown and self._countdown[0].tick <= self.tick:
            due_events = [event for event in self._countdown if event.tick <= self.tick]
            self._countdown = deque(event for event in self._countdown if event.tick > self.tick)
            recent = [event for event in due_events if event.tick > self.tick - self.rules.tick_rate // 2]
            frame = frame._replace(events=[*recent, *frame.events])
        return frame

    def _position(self, now: float) -> float:
        """In ticks. Through a countdown everyone keeps one lead, so that it ends for all at the same instant."""
        lead = 0.0 if self.seat is None else self.pace.lead
        if not self.is_streaming:
            lead = max(lead, self._begin.lead)
        seconds = self.pace.time(now, lead) - self._begin.start
        return min(max(seconds, 0.0), _LONGEST_MATCH) * self.rules.tick_rate

    def _check_time(self, snapshot: bytes, now: float) -> None:
        server_seconds = max(now + self._clock.offset - self._begin.start, 0)
        if beat_of(snapshot) / self._layout.rate > server_seconds + _FURTHEST_AHEAD:
            raise OutOfStep
