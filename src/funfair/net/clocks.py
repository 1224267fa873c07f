"""A client's reckoning of the server's clock, and of how far ahead of it to play."""

import math
from collections import deque

from funfair.net.wire import IS_PING, PING, PONG, UNKNOWN_SPARE, Malformed

_FIRST_PINGS, _FIRST_GAP, _LATER_GAP = 12, 0.057, 0.987  # odd, so that they fall all round the server's beat
_SAMPLES = 16
_DRIFT = 0.1  # seconds, which no clock gains or loses between samples
_SLEW = 0.03  # play runs at most this much fast or slow while it changes its lead
_LEAP = 0.25  # seconds behind, from which it jumps instead
_RAISE, _LOWER, _HASTEN = 0.008, 0.00003, 0.001  # seconds, for a snapshot that tells of late commands, or not
_ROOMY_SECONDS = 5
_LATE_RUN = 5  # snapshots
LONGEST_LEAD = 1.0


class OutOfStep(Exception):
    """One of the two clocks has jumped, as it does when a computer sleeps."""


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
            round_trip, offset = now - asked, answered - (asked + now) / 2
            if self._samples and abs(offset - self.offset) > (round_trip + self.round_trip) / 2 + _DRIFT:
                raise OutOfStep
            self._samples.append((round_trip, offset))
            ordered = sorted(self._samples)
            self.round_trip, self.offset = ordered[0]
            self.jitter = (ordered[len(ordered) * 3 // 4][0] - self.round_trip) / 2


class Pace:
    """Keeps a player just far enough ahead of the server that about one packet in 250 arrives too late."""

    def __init__(self, clock: ServerClock, rate: int, tick_rate: int) -> None:
        self._clock, self._rate, self._stride = clock, rate, tick_rate / rate
        self._tick_rate = tick_rate
        self.lead = first_lead(clock, rate)
        self._roomy = self._late = 0  # snapshots in a row with a whole packet to spare, or a whole packet late
        self._last_spare = self._deaf = 0
        self._shift: float | None = None
        self._read_at, self._is_hurried = 0.0, False

    def hear(self, spare: int) -> None:
        stride, last, self._last_spare = self._stride, self._last_spare, spare
        self._roomy = self._roomy + 1 if spare >= stride else 0
        # In an outage the commands fall further behind with each snapshot, and no lead would have helped.
        self._late = (self._late + (spare > last - stride / 2)) * (UNKNOWN_SPARE < spare < -stride)
        self._deaf -= 1
        if self._deaf > 0 or spare == UNKNOWN_SPARE:
            return
        if self._late >= _LATE_RUN:  # the route has changed
            step = (stride - spare) / self._tick_rate
            self._is_hurried = True
            self.lead += step
            self._deaf, self._late = round(2 * self.lead * self._rate) + 2, 0  # until the server has seen the change
        elif -4 * stride <= spare < 0:
            self.lead += _RAISE
        elif self._roomy > _ROOMY_SECONDS * self._rate:
            self.lead -= _HASTEN * spare / stride
        elif spare >= 0:
            self.lead -= _LOWER
        self.lead = min(max(self.lead, 0.0), LONGEST_LEAD)

    def time(self, now: float, lead: float) -> float:
        """The server's clock, plus a lead. It never runs backwards."""
        wanted, reach = self._clock.offset + lead, _SLEW * (now - self._read_at)
        if self._shift is None or wanted > self._shift + _LEAP * (not self._is_hurried):
            self._shift = wanted
        self._shift += min(max(wanted - self._shift, -reach * (1 + 15 * (self._shift > wanted + _LEAP))), reach)
        self._read_at, self._is_hurried = now, False
        return now + self._shift


def first_lead(clock: ServerClock, rate: int) -> float:
    """The way there, and room for one lost packet, a frame and the usual jitter."""
    return min(clock.round_trip / 2 + 1 / rate + 0.016 + clock.jitter, LONGEST_LEAD)
