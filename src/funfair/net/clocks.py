"""A client's reckoning of the server's clock, and of how far ahead of it to play."""

import math
from collections import deque

from funfair.net.wire import IS_PING, PING, PONG, UNKNOWN_SPARE, Malformed

_FIRST_PINGS, _FIRST_GAP, _LATER_GAP = 12, 0.057, 0.987  # odd, so that they fall all round the server's beat
_SAMPLES = 16
_SLEW = 0.03  # play runs at most this much fast or slow while it changes its lead
_LEAP = 0.25  # seconds behind, from which it jumps instead
_RAISE, _LOWER, _HASTEN = 0.008, 0.00003, 0.001  # seconds, for a snapshot that tells of late commands, or not
_ROOMY_SECONDS = 5
LONGEST_LEAD = 1.0


class ServerClock:
    """Trusts the quickest of the last few round trips, since a slow one may have been slow in either direction."""

    def __init__(self) -> None:
        self._samples: deque[tuple[float, float]] = deque(maxlen=_SAMPLES)
        self._asked: deque[float] = deque(maxlen=_SAMPLES)
        self._next_ping = -math.inf
        self.round_trip = self.offset = self.jitter = 0.0

    @property
    def is_set(self) -> bool:
        return len(self._samples) >= _FIRST_PINGS // 2

    def ping(self, now: float, lead: float) -> bytes | None:
        """A datagram, if one is due."""
        if now < self._next_ping:
            return None
        self._next_ping = now + (_FIRST_GAP if len(self._samples) < _FIRST_PINGS else _LATER_GAP)
        self._asked.append(now)
        return PING.pack(IS_PING, now, *(min(round(1000 * seconds), 9999) for seconds in (self.round_trip, lead)))

    def hear(self, pong: bytes, now: float) -> None:
        if len(pong) != PONG.size:
            raise Malformed("a pong has the wrong length")
        _, asked, answered = PONG.unpack(pong)
        if not abs(answered) < 1e12:
            raise Malformed("its clock is out of range")
        if asked in self._asked:
            self._asked.remove(asked)
            self._samples.append((now - asked, answered - (asked + now) / 2))
            ordered = sorted(self._samples)
            self.round_trip, self.offset = ordered[0]
            self.jitter = (ordered[len(ordered) * 3 // 4][0] - self.round_trip) / 2


class Pace:
    """Keeps a player just far enough ahead of the server that about one packet in 250 arrives too late."""

    def __init__(self, clock: ServerClock, rate: int, tick_rate: int) -> None:
        self._clock, self._rate, self._stride = clock, rate, tick_rate / rate
        self._margin = first_margin(clock, rate)
        self._roomy = 0  # snapshots in a row with a whole packet to spare
        self._shift: float | None = None
        self._read_at = 0.0

    @property
    def lead(self) -> float:
        return min(self._clock.round_trip / 2 + self._margin, LONGEST_LEAD)

    def hear(self, spare: int) -> None:
        self._roomy = self._roomy + 1 if spare >= self._stride else 0
        if spare == UNKNOWN_SPARE or spare < -4 * self._stride:  # an outage, which no lead would have covered
            return
        if spare < 0:
            self._margin = min(self._margin + _RAISE, LONGEST_LEAD)
        else:
            self._margin = max(self._margin - (_HASTEN if self._roomy > _ROOMY_SECONDS * self._rate else _LOWER), 0)

    def time(self, now: float, lead: float) -> float:
        """The server's clock, plus a lead. It never runs backwards."""
        wanted, reach = self._clock.offset + lead, _SLEW * (now - self._read_at)
        if self._shift is None or wanted > self._shift + _LEAP:
            self._shift = wanted
        self._shift += min(max(wanted - self._shift, -reach * (1 + 15 * (self._shift > wanted + _LEAP))), reach)
        self._read_at = now
        return now + self._shift


def first_margin(clock: ServerClock, rate: int) -> float:
    """Room for one lost packet, a frame, and the usual jitter."""
    return 1 / rate + 0.016 + clock.jitter
