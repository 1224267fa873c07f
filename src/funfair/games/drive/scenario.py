"""A scenario's file. docs/scenarios.md describes each key."""

from functools import cache
from operator import attrgetter
from typing import Annotated, Any, Literal

from msgspec import Meta, field
from msgspec.structs import astuple, replace

from funfair.games.drive import GAME, SCENARIOS
from funfair.sim.datafile import Table, parse_data, read_file
from funfair.systems.impairment import Profile
from funfair.systems.measures import MOST_HAZARDS
from funfair.systems.vehicle import CarModel

FORMAT = "drive-scenario"
MOST_CARS = 100
MOST_CALLS = 20
SHIPPED = SCENARIOS / f"{GAME.levels[0]}.toml"
UNIT_SPEEDS = {"mph": 0.44704, "km/h": 1 / 3.6}  # in metres a second
SIDES = {"left": -1, "right": 1, "none": 0}

Distance = Annotated[float, Meta(ge=0, le=120_000)]
Coordinate = Annotated[float, Meta(ge=-200_000, le=200_000)]
Height = Annotated[float, Meta(ge=-500, le=9_000)]
Name = Annotated[str, Meta(min_length=1, max_length=60)]
Line = Annotated[str, Meta(min_length=1, max_length=200)]
Page = Annotated[tuple[Line, ...], Meta(min_length=1, max_length=6)]
Side = Literal["left", "right"]


def _as_shipped(name: str) -> Any:
    return field(default_factory=lambda: attrgetter(name)(_shipped()))


class Stretch(Table, frozen=True):
    """A limit holds from `at` until the next. The others blend from one stretch that gives them to the next."""

    at: Distance
    limit: Annotated[float, Meta(ge=10, le=130)] | None = None
    shore: Annotated[float, Meta(ge=15, le=2_000)] | None = None
    hills: Annotated[float, Meta(ge=0, le=600)] | None = None
    forest: Annotated[float, Meta(ge=0, le=1)] | None = None


class SideRoad(Table, frozen=True):
    at: Distance
    side: Side
    length: Annotated[float, Meta(ge=120, le=600)] = 300.0


class Route(Table, frozen=True):
    points: Annotated[tuple[tuple[Coordinate, Coordinate, Height], ...], Meta(min_length=2, max_length=30_000)]
    stretches: Annotated[tuple[Stretch, ...], Meta(max_length=2_000)] = ()
    sea: Literal["none", "left", "right"] = "none"
    junction: SideRoad | None = None
    fog_visibility: Annotated[float, Meta(ge=20, le=10_000)] = 100.0
    seed: Annotated[int, Meta(ge=0, le=3_000)] = 0


class Surprise(Table, frozen=True):
    kind: Literal["deer", "braking-car"]
    at: Distance
    spread: Annotated[float, Meta(ge=0, le=2_000)] = 100.0


class Call(Table, frozen=True):
    at: Annotated[float, Meta(ge=0, le=14_000)]
    caller: Name
    text: Line


class Clock(Table, frozen=True):
    day: str = "16:41"
    night: str = "23:56"
    due_in: Annotated[float, Meta(ge=0, le=14_000)] = 0.0  # 0 allows what a careful driver needs


class Impairment(Table, frozen=True):
    easy: Profile = _as_shipped("impairment.easy")
    medium: Profile = _as_shipped("impairment.medium")
    hard: Profile = _as_shipped("impairment.hard")

    def ladder(self) -> list[Profile]:
        """From easy to hard. One that does not say what blood alcohol it stands for takes the shipped level's."""
        pairs = zip(astuple(self), astuple(_shipped().impairment), strict=True)
        return [replace(own, blood_alcohol=own.blood_alcohol or usual.blood_alcohol) for own, usual in pairs]


class Texts(Table, frozen=True):
    sober: Page = _as_shipped("texts.sober")
    drinking: Page = _as_shipped("texts.drinking")
    arrived: Page = _as_shipped("texts.arrived")
    crashed: Page = _as_shipped("texts.crashed")
    checkpoint: Page = _as_shipped("texts.checkpoint")
    arrested: Page = _as_shipped("texts.arrested")
    out_of_time: Page = _as_shipped("texts.out_of_time")
    advice: Page = _as_shipped("texts.advice")


class Statistic(Table, frozen=True):
    text: Line
    source: Name
    year: Annotated[int, Meta(ge=1900, le=2200)]
    about: Literal["crash", "arrest"] = "crash"


class Scenario(Table, frozen=True):
    road: Route
    title: Name = "A road of your own"
    units: Literal["mph", "km/h"] = "mph"
    driving_side: Side = "right"
    cars: Annotated[int, Meta(ge=0, le=MOST_CARS)] = 24
    hazards: Annotated[tuple[Surprise, ...], Meta(max_length=MOST_HAZARDS)] = ()
    calls: Annotated[tuple[Call, ...], Meta(max_length=MOST_CALLS)] = _as_shipped("calls")
    car: CarModel = field(default_factory=CarModel)
    clock: Clock = field(default_factory=Clock)
    impairment: Impairment = field(default_factory=Impairment)
    texts: Texts = field(default_factory=Texts)
    statistics: Annotated[tuple[Statistic, ...], Meta(min_length=1, max_length=100)] = _as_shipped("statistics")


def read_scenario(text: str, origin: str) -> Scenario:
    """Checks each key alone. `read_world` also checks that they fit together."""
    return parse_data(text, origin, FORMAT, Scenario)


@cache
def _shipped() -> Scenario:
    return read_file(SHIPPED, read_scenario)
