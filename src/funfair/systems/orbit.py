"""Two cameras that follow a character: an orbit for a monitor, and a steady one for a headset. They need no window.

Both keep the eye at the end of a clear line from the character's head, so it is never in a wall or under the ground.
A post may cross that line, or the camera would lurch at every tree.
"""

import math
from typing import Annotated

from msgspec import Meta

from funfair.geometry.easing import approach
from funfair.sim.datafile import Table, parse_data
from funfair.systems.character import Point, Travels, World
from funfair.systems.character.solids import spun
from funfair.systems.character.space import POST_WIDTH

_Length = Annotated[float, Meta(gt=0, le=100)]
_Rate = Annotated[float, Meta(gt=0, le=1000)]
_Pitch = Annotated[float, Meta(ge=-89, le=89)]

_TELEPORT = 8.0  # a character that goes so far in one frame is cut to
_ASIDE, _LEEWAY = 60.0, 20.0  # degrees off the line between two people, whence both are well seen


class Boom(Table, frozen=True):
    """In metres and degrees. Rates are shares of the gap, each second."""

    distance: _Length = 6.5
    height: _Length = 1.4  # of the point that is looked at, above the feet
    clearance: Annotated[float, Meta(ge=0.05, le=1)] = 0.3  # keep it over twice the lens's near distance
    pitch: _Pitch = -16.0
    lowest_pitch: _Pitch = -70.0
    highest_pitch: _Pitch = 35.0
    follow_rate: _Rate = 14.0
    climb_rate: _Rate = 7.0
    return_rate: _Rate = 3.0  # of backing out again after a wall
    snap: Annotated[float, Meta(gt=0, le=180)] = 30.0
    steady_rise: _Length = 1.6  # of the steady camera's eye, above the point that is looked at
    steady_rate: _Rate = 4.0


def read_boom(text: str, origin: str) -> Boom:
    return parse_data(text, origin, "camera", Boom)


class _Camera:
    def __init__(self, world: World, boom: Boom | None = None, heading: float = 0.0) -> None:
        self.world, self.boom, self.heading = world, boom or Boom(), heading
        self.eye: Point = (0.0, 0.0, 0.0)
        self.distance = 0.0  # from the head. Fade the character out when it is small
        self._focus: Point | None = None
        self._head: Point = (0.0, 0.0, 0.0)
        self._share = 1.0

    def cut(self) -> None:
        """Makes the next frame start afresh, with no easing."""
        self._focus = None

    def stick(self, right: float, forward: float) -> tuple[float, float]:
        """A stick's lean on the screen, as east and north."""
        return spun(right, forward, self.heading)

    def _ease(self, feet: Point, rate: float, climb_rate: float, dt: float) -> Point:
        head = feet[0], feet[1], feet[2] + self.boom.height
        if self._focus is None or math.dist(head, self._head) > _TELEPORT:
            self._focus, self._share = head, 1.0
        x, y, z = self._focus
        self._focus = (
            approach(x, head[0], rate, dt),
            approach(y, head[1], rate, dt),
            approach(z, head[2], climb_rate, dt),
        )
        return self._focus

    def _duck(self, feet: Point, travels: Travels) -> None:
        """Puts the head over the feet, and under any ceiling that is lower than it."""
        (x, y, z), height, clearance = feet, self.boom.height, self.boom.clearance
        self._head = x, y, z + height
        if not self.world.is_clear(self._head, travels, clearance) and (
            ceiling := self.world.ray((x, y, z + height / 2), (x, y, z + height + clearance), travels)
        ):
            self._head = x, y, max(ceiling.point[2] - 1.1 * clearance, z + height / 2)

    def _room_towards(self, wanted: Point, travels: Travels) -> float:
        hit = self.world.sweep(self._head, wanted, self.boom.clearance, travels, posts=False)
        # Bullet lets a ball out through whatever it starts in, and a ray has no such blind spot.
        seen = self.world.ray(self._head, wanted, travels, posts=False)
        return min(hit.fraction if hit else 1.0, seen.fraction if seen else 1.0)

    def _settle(self, wanted: Point, travels: Travels) -> None:
        """Puts the eye at its share of the way, or nearer if that has too little room."""
        clearance, length = self.boom.clearance, max(math.dist(self._head, wanted), 0.01)
        if not self.world.is_clear(eye := self._along(wanted, self._share), travels, clearance):
            before = max(self._share - (1.5 * POST_WIDTH + 2 * clearance) / length, 0.0)
            if post := self.world.sweep(self._along(wanted, before), eye, clearance, travels):
                self._share = before + (self._share - before) * post.fraction
        while self._share and not self.world.is_clear(self._along(wanted, self._share), travels, clearance / 2):
            self._share = max(self._share - clearance / length, 0.0)
        if self._share or self.world.is_clear(self._head, travels, clearance / 2):
            self.eye = self._along(wanted, self._share)
        elif math.dist(self.eye, self._head) > 2 * length or not self.world.is_clear(self.eye, travels):
            self.eye = self._head  # otherwise it waits where it is, as while a rewind takes the head through a door
        self.distance = math.dist(self.eye, self._head)

    def _along(self, wanted: Point, share: float) -> Point:
        x, y, z = self._head
        return x + (wanted[0] - x) * share, y + (wanted[1] - y) * share, z + (wanted[2] - z) * share


class Orbit(_Camera):
    """Set the lens at `eye`, with `heading` and `pitch`. It closes in at once on a wall, and eases back out."""

    def __init__(self, world: World, boom: Boom | None = None, heading: float = 0.0) -> None:
        super().__init__(world, boom, heading)
        self.pitch = self.boom.pitch

    def turn(self, left: float, up: float) -> None:
        """By so many degrees."""
        self.heading += left
        self.pitch = min(max(self.pitch + up, self.boom.lowest_pitch), self.boom.highest_pitch)

    def swing_behind(self, heading: float, rate: float, dt: float) -> None:
        """Eases round to look the way that the character does."""
        self.heading -= approach(0.0, math.remainder(self.heading - heading, 360), rate, dt)

    def follow(self, feet: Point, travels: Travels, dt: float) -> Point:
        boom = self.boom
        x, y, z = self._ease(feet, boom.follow_rate, boom.climb_rate, dt)
        self._duck(feet, travels)
        level, down = spun(boom.distance, 0.0, self.pitch)
        east, north = spun(0.0, level, self.heading)
        wanted = x - east, y - north, z - down
        self._share = min(self._room_towards(wanted, travels), approach(self._share, 1.0, boom.return_rate, dt))
        self._settle(wanted, travels)
        return self.eye


class SteadyFollow(_Camera):
    """Stand the headset's rig at `eye`, level, with `heading`. It turns only in snaps.

    It never swoops. When a wall or the character is in the way, it jumps, and `jumped` is true for that frame: blink.
    """

    def __init__(self, world: World, boom: Boom | None = None, heading: float = 0.0) -> None:
        super().__init__(world, boom, heading)
        self.jumped = False
        self._leaning, self._snapped, self._level, self._roomy_seconds = False, False, 0.0, 0.0

    def turn(self, stick: float) -> None:
        """One snap for each lean of the stick, to the right if it is positive."""
        if abs(stick) > 0.7 and not self._leaning:
            self.heading -= math.copysign(self.boom.snap, stick)
            self._snapped = True
        self._leaning = abs(stick) > (0.3 if self._leaning else 0.7)

    def follow(
        self, feet: Point, travels: Travels, dt: float, grounded: bool = True, partner: float | None = None
    ) -> Point:
        """`partner` is the heading from the character to someone who must be in view too, as in a conversation."""
        boom, before = self.boom, self.eye
        fresh = self._focus is None or math.dist(feet, self._head) > _TELEPORT
        # A jump leaves the horizon alone: the height follows only the floor, or a long rise or fall.
        self._level = feet[2] if grounded or fresh else min(max(self._level, feet[2] - 2.0), feet[2] + 1.0)
        focus = self._ease((feet[0], feet[1], self._level), boom.steady_rate, boom.steady_rate / 2, dt)
        self._duck(feet, travels)
        if partner is not None and abs(abs(math.remainder(self.heading - partner, 360)) - _ASIDE) > _LEEWAY:
            nearer = math.copysign(_ASIDE, math.remainder(self.heading - partner, 360))
            sides = partner + nearer, partner - nearer
            self.heading = max(sides, key=lambda side: self._room_towards(self._behind(focus, side), travels))
            self._snapped = True
        wanted = self._behind(focus, self.heading)
        room, share = self._room_towards(wanted, travels), self._share
        self._roomy_seconds = self._roomy_seconds + dt if room > min(share + 0.3, 0.999) and share < 1 else 0.0
        if room < share or fresh or self._snapped or self._roomy_seconds > 1.5:
            self._share = 1.0 if room == 1 else 0.6 * room  # well short of the wall, so that one jump is enough
        self._settle(wanted, travels)
        self.jumped = fresh or self._snapped or (self._share != share and math.dist(before, self.eye) > 0.25)
        self._snapped = False
        return self.eye

    def _behind(self, focus: Point, heading: float) -> Point:
        east, north = spun(0.0, self.boom.distance, heading)
        return focus[0] - east, focus[1] - north, focus[2] + self.boom.steady_rise
