"""A room's match in real time: waiting for everyone to load, the beats, and the results."""

import math
from collections.abc import Callable, Sequence

import msgspec

from funfair.base.errors import UserError
from funfair.net import messages as said
from funfair.net.guest import Guest
from funfair.net.hosted import HostedMatch
from funfair.net.link import LARGEST_DATAGRAM
from funfair.net.wire import MOST_PIECES, PIECE_BYTES, in_pieces
from funfair.sim.codec import snapshot

LOADING_SECONDS = 60  # a first start compiles. After this, a bot has the seat until its player is ready
REJOIN_SECONDS = 120  # that a match goes on with all its players dropped
_NOTICE_SECONDS = 0.5  # from announcing the start to tick 0, on top of the lead
_LONGEST_COMMON_LEAD = 0.35
_LINGER_SECONDS = 4  # once every player is done, before the bots play out the rest unseen
_UNANSWERED_SECONDS = 2
_HURRY_TICKS = 10  # at a time


class Running:
    def __init__(self, match: HostedMatch, now: float, drop: Callable[[Guest, str], None]) -> None:
        self.match, self._drop, self._opened = match, drop, now
        self.start: float | None = None  # the server's clock at tick 0
        self._lead = 0.0
        self._viewers: dict[int, Guest] = {}
        self._done_since, self.is_hurrying = math.inf, False

    def invite(self, guest: Guest) -> None:
        self.dismiss(guest)
        setup, seat = msgspec.structs.replace(self.match.setup, seed=0), min(guest.seats, default=None)
        guest.tell(said.Prepare(self.match.number, setup, seat, max(len(guest.seats), 1), self.match.layout.digest))

    def seat(self, guest: Guest, loaded: said.Loaded) -> None:
        """For a guest who has loaded, or who wants to start afresh."""
        self.dismiss(guest)
        guest.loaded = loaded
        if self.start is not None:
            guest.viewer = viewer = self.match.add_viewer(guest.seats)
            self._viewers[viewer] = guest
            guest.tell(said.Begin(loaded.serial, self.start, self._lead, self.match.broadcast.opening(viewer)))

    def dismiss(self, guest: Guest) -> None:
        if guest.viewer is not None:
            self.match.remove_viewer(guest.viewer, guest.seats)
            del self._viewers[guest.viewer]
        guest.viewer, guest.loaded, guest.answered = None, None, -math.inf

    def beat(self, now: float, due: float, guests: Sequence[Guest]) -> bool:
        """`due` is when this beat should have come. Returns whether the match goes on."""
        match = self.match
        if self.start is None:
            self._start_if_loaded(now, due, guests)
            return self._is_attended(now, guests)
        for viewer in match.sort_commands():
            self._drop(self._viewers[viewer], "It sent malformed commands.")
        beat = math.floor((due - self.start) * match.layout.rate + 1e-3)
        self.is_hurrying = now > self._done_since + _LINGER_SECONDS and not match.is_over
        if not self.is_hurrying and beat > match.broadcast.beat:
            while beat > match.broadcast.beat and not match.is_over:
                match.play_beat()
            if match.is_streaming and not match.is_over:  # the last picture comes with the results, and no bot sees it
                self._post(now)
            if beat % 8 == 0:
                players = [seat for guest in guests if not guest.left for seat in guest.seats]
                all_done = all(map(match.is_done, players))
                self._done_since = min(self._done_since, now) if all_done and players else math.inf
        return not match.is_over and (beat % 8 != 0 or self._is_attended(now, guests))

    def hurry(self) -> None:
        self.match.play_to(self.match.session.tick + _HURRY_TICKS)
        self.is_hurrying = not self.match.is_over

    def conclude(self, guests: Sequence[Guest]) -> dict[str, said.Results]:
        """By token."""
        match, results = self.match, {}
        seen = snapshot(match.session.seen)
        for guest in guests:
            self.dismiss(guest)
            events = match.events_by_seat[guest.seats.start] if guest.seats else []
            results[guest.token] = said.Results(match.number, match.session.outcome, seen, events)
            guest.tell(results[guest.token])
        return results

    def _is_attended(self, now: float, guests: Sequence[Guest]) -> bool:
        players = (guest for guest in guests if guest.seats and not guest.left)
        return any(guest.link or now < guest.gone + REJOIN_SECONDS for guest in players)

    def _start_if_loaded(self, now: float, due: float, guests: Sequence[Guest]) -> None:
        players = [guest for guest in guests if guest.seats and guest.link]
        if all(guest.loaded or guest.was_late for guest in players) or now > self._opened + LOADING_SECONDS:
            rate = self.match.layout.rate
            self._lead = min(max((guest.lead for guest in players), default=0) / 1000, _LONGEST_COMMON_LEAD)
            self.start = due + math.ceil((_NOTICE_SECONDS + self._lead) * rate) / rate
            for guest in guests:
                guest.was_late = not guest.loaded and bool(guest.seats)
                if guest.loaded:
                    self.seat(guest, guest.loaded)

    def _post(self, now: float) -> None:
        """To someone who acknowledges none, each is full size. They would crowd out the `Begin` that is awaited."""
        made = self.match.broadcast.snapshots()
        for viewer, guest in self._viewers.items():
            link, data = guest.link, made[viewer]
            if link is None or now - guest.answered > _UNANSWERED_SECONDS:
                continue
            if len(data) <= LARGEST_DATAGRAM:
                link.post(data)
            elif len(data) > MOST_PIECES * PIECE_BYTES:
                raise UserError(f"A snapshot took {len(data):,} bytes, and {MOST_PIECES * PIECE_BYTES:,} is the most.")
            else:
                for piece in in_pieces(data, self.match.broadcast.beat):
                    link.post(piece)
