"""A character's tuning, which is a data file, and its state."""

from typing import Annotated

import msgspec
from msgspec import Meta

from funfair.sim.datafile import Table, parse_data
from funfair.systems.character.solids import Point
from funfair.systems.character.walking import Build

TOP_SPEED = 100.0
DOINGS = ("idle", "run", "jump", "fall", "dash", "slide", "knocked")

_Speed = Annotated[float, Meta(gt=0, le=TOP_SPEED)]
_Rate = Annotated[float, Meta(gt=0, le=10_000)]
_Seconds = Annotated[float, Meta(ge=0, le=60)]


class Movement(Table, frozen=True):
    """In metres, seconds and degrees."""

    build: Build = Build()
    run_speed: _Speed = 7.0
    acceleration: _Rate = 60.0
    air_acceleration: _Rate = 28.0
    drag: _Rate = 12.0  # slows a body that was pushed past its running speed
    turn_rate: _Rate = 900.0
    gravity: _Rate = 28.0
    fall_speed: _Speed = 40.0
    jump_height: Annotated[float, Meta(ge=0, le=50)] = 1.6
    short_jump: Annotated[float, Meta(ge=1, le=20)] = 3.0  # gravity's factor on the way up, once the button is let go
    ledge: Annotated[float, Meta(ge=0, le=2)] = 0.25  # a ledge this far above the feet is caught in the air
    coyote_seconds: _Seconds = 0.12
    buffer_seconds: _Seconds = 0.12
    dash_speed: _Speed = 18.0
    dash_seconds: _Seconds = 0.2
    dash_rest: _Seconds = 0.45


def read_movement(text: str, origin: str) -> Movement:
    return parse_data(text, origin, "movement", Movement)


class Body(msgspec.Struct):
    """Plain data, for State. Timers count whole ticks, so that rounding cannot move their ends."""

    x: float = 0.0  # of the feet
    y: float = 0.0
    z: float = 0.0
    heading: float = 0.0  # degrees anticlockwise from north. It is never wrapped, so it can be blended
    vx: float = 0.0
    vy: float = 0.0
    vz: float = 0.0
    grounded: bool = False
    sliding: bool = False
    on: int = -1  # the index of the solid underfoot
    on_travel: float = 0.0  # that solid's travel when the body last moved with it
    drift_x: float = 0.0  # the speed of the platform that it stands on, or last left
    drift_y: float = 0.0
    paces: float = 0.0  # metres run, to turn the legs by
    impact: float = 0.0  # the speed of the last landing
    coyote: int = 0
    jump_wanted: int = 0
    dash_wanted: int = 0
    dashing: int = 0
    resting: int = 0
    knocked: int = 0
    wedged: int = 0
    rising: bool = False  # in a jump of its own, which letting go cuts short
    dash_spent: bool = False
    jump_held: bool = False
    dash_held: bool = False

    @property
    def at(self) -> Point:
        return self.x, self.y, self.z

    @property
    def doing(self) -> int:
        """An index into `DOINGS`, to choose an animation by."""
        if self.knocked or self.dashing or self.sliding:
            return 6 if self.knocked else 4 if self.dashing else 5
        if self.grounded:
            return int(self.vx * self.vx + self.vy * self.vy > 0.1)
        return 2 if self.vz > 0 else 3
