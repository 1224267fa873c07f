"""How a server is doing, for whoever sends players to it or watches over it."""

from bisect import bisect_left
from collections.abc import Sequence

from msgspec import Struct, field

from funfair.net.room import Room

BEAT_BOUNDS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25)  # seconds
_JOINING_SECONDS = 4  # for news of a room to reach a lobby, and a player to come from there


class Work(Struct):
    """Totals, which only grow."""

    bytes_in: int = 0
    bytes_out: int = 0
    beat_seconds: float = 0.0
    beats: list[int] = field(default_factory=lambda: [0] * (len(BEAT_BOUNDS) + 1))  # up to each bound, then longer

    def note_beat(self, seconds: float) -> None:
        self.beat_seconds += seconds
        self.beats[bisect_left(BEAT_BOUNDS, seconds)] += 1

    def __add__(self, other: "Work") -> "Work":
        beats = [ours + theirs for ours, theirs in zip(self.beats, other.beats, strict=True)]
        seconds = self.beat_seconds + other.beat_seconds
        return Work(self.bytes_in + other.bytes_in, self.bytes_out + other.bytes_out, seconds, beats)


class Vitals(Struct, frozen=True):
    rooms: int = 0
    playing: int = 0  # rooms with a match on
    players: int = 0  # connected, spectators among them
    free_seats: int = 0
    open_seats: int = 0  # those of them that someone who sets off now will reach before the match starts
    arrivals: int = 0  # of players, ever
    work: Work = field(default_factory=Work)


def vitals_of(rooms: Sequence[Room], work: Work, now: float) -> Vitals:
    waiting = [room for room in rooms if room.phase == "waiting"]
    patient = [room for room in waiting if room.readiness.starts_at > now + _JOINING_SECONDS and not room.is_closing]
    return Vitals(
        rooms=len(rooms),
        playing=len(rooms) - len(waiting),
        players=sum(guest.link is not None for room in rooms for guest in room.roster),
        free_seats=sum(room.roster.free_seats for room in rooms),
        open_seats=sum(room.roster.free_seats for room in patient),
        arrivals=sum(room.roster.arrivals for room in rooms),
        work=work,
    )
