"""Reads a level: a name and its waves. docs/turret.md describes the file."""

from typing import Annotated, Literal

from msgspec import Meta

from funfair.games.turret.state import Happened, Kind
from funfair.sim.datafile import FieldError, Table, parse_data
from funfair.systems import waves
from funfair.systems.waves import Group, Schedule, schedule

# What a seated player can turn to, in degrees, and what the radar can show, in metres.
WIDEST, LOWEST, HIGHEST = 120, -10, 60
NEAREST, FARTHEST = 60, 450
SPAWNABLE = [kind.name.lower() for kind in Kind if kind <= Kind.BOSS]

# The event that counts towards each goal, and its least value.
GOALS = {
    "kill": (Happened.KILL, 0),
    "overheat": (Happened.OVERHEAT, 0),
    "intercept": (Happened.INTERCEPT, 0),
    "pop": (Happened.POP, 0),
    "salvo": (Happened.SALVO, 3),
    "combo": (Happened.COMBO, 0),
}


class Wave(waves.Wave, frozen=True):
    title: Annotated[str, Meta(max_length=40)] = ""
    hint: Annotated[str, Meta(max_length=160)] = ""  # shown with the title
    toughness: Annotated[float, Meta(ge=0.1, le=100)] = 1.0
    standoff: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    attackers: Annotated[int, Meta(ge=1, le=5_000)] = 3
    crowd: Annotated[int, Meta(ge=1, le=5_000)] = 8
    cards: bool = True
    # With a goal, the wave comes again and again until that has been done so many times.
    goal: Literal["clear", "kill", "overheat", "intercept", "pop", "salvo", "combo"] = "clear"
    times: Annotated[int, Meta(ge=1, le=10_000)] = 1


class Level(Table, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    waves: Annotated[tuple[Wave, ...], Meta(min_length=1, max_length=100)]
    about: Annotated[str, Meta(max_length=200)] = ""
    sky: Literal["sunrise", "giant"] = "sunrise"
    practice: bool = False  # the turret cannot be destroyed, and no record is kept


def read_level(text: str, origin: str) -> tuple[Level, Schedule]:
    level = parse_data(text, origin, "turret-level", Level)
    timetable = schedule(level.waves, SPAWNABLE, origin)
    for number, wave in enumerate(level.waves, 1):
        for place, group in enumerate(wave.groups, 1):
            _check_place(group, f"waves[{number}].groups[{place}]", origin)
        if sum(group.count for group in wave.groups if group.kind == "boss") > 1:
            raise FieldError(f"waves[{number}].groups", "a wave may have one boss at most.", origin)
        if wave.goal == "pop" and not any(group.kind in ("warden", "boss") for group in wave.groups):
            raise FieldError(f"waves[{number}].goal", "there is no shield to pop. Add a group of wardens.", origin)
        if wave.goal == "clear" and wave.times != 1:
            raise FieldError(f"waves[{number}].times", "this counts a goal. Add `goal = ...`, or remove it.", origin)
    return level, timetable


def _check_place(group: Group, field: str, origin: str) -> None:
    widest = abs(group.bearing) + abs(group.fan) / 2 * (group.count > 1) + group.scatter
    if widest > WIDEST:
        problem = f"with its fan and scatter this reaches {widest:g} degrees. A seated player can turn to {WIDEST}."
        raise FieldError(f"{field}.bearing", problem, origin)
    if not LOWEST + group.scatter <= group.elevation <= HIGHEST - group.scatter:
        problem = f"with its scatter of {group.scatter:g}, this must stay from {LOWEST} to {HIGHEST} degrees."
        raise FieldError(f"{field}.elevation", problem, origin)
    if not NEAREST <= group.distance <= FARTHEST:
        raise FieldError(f"{field}.distance", f"expected a number of metres from {NEAREST} to {FARTHEST}.", origin)
