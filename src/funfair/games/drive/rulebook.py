"""All the numbers that stay fixed through a drive, and the scratch space of a step, as records for kernels."""

from collections.abc import Callable

import numpy as np

from funfair.base.arrays import Records
from funfair.games.drive import SOBER_MODES
from funfair.games.drive.scenario import MOST_CALLS, Scenario
from funfair.games.drive.script import Line
from funfair.games.drive.state import TICK_RATE, Ending, Phase
from funfair.games.drive.world import World, seconds_of_day
from funfair.sim.contract import Setup
from funfair.sim.datafile import numbers_of
from funfair.systems.impairment import WIDMARK_RATIOS, Profile, profile_after
from funfair.systems.narration import MOST_LINES, reading_times
from funfair.systems.road import SPACING, comfortable_speeds
from funfair.systems.terrain import PATCH
from funfair.systems.traffic import VISITOR
from funfair.systems.traffic.lanes import PLAN
from funfair.systems.vehicle import CONTACT, model_record
from funfair.systems.vehicle.model import MODEL

_LONGEST_DRIVE = 3.4 * 3_600

BOOK = np.dtype(
    [
        ("model", MODEL),
        ("profile", numbers_of([Profile()]).dtype),
        ("plan", PLAN),
        ("keep", "i8"),
        ("start", "f8"),
        ("finish", "f8"),
        ("stop", "f8"),
        ("main_count", "i8"),  # of the stations, which the side road's follow
        ("junction", "f8"),  # its distance, or infinity
        ("cars", "i8"),  # rows of traffic, apart from the one kept for a braking car
        ("clock", "f8"),
        ("due_in", "f8"),
        ("time_limit", "i8"),  # ticks at the wheel
        ("calls", "f8", (MOST_CALLS,)),  # seconds at the wheel, padded with infinity
        ("lines", "i8", (len(Phase), len(Ending))),
        ("reading_times", "f8", (len(Phase), len(Ending), MOST_LINES)),
        ("sober", "?"),
        ("sea", "?"),
    ],
    align=True,
)

# Nothing here outlasts a step, except the patch, which depends only on where the car is.
SCRATCH = np.dtype([("contacts", CONTACT, (4,)), ("visitor", VISITOR), ("patch", PATCH)], align=True)


def profile_for(setup: Setup, scenario: Scenario) -> Profile:
    levels, options = scenario.impairment, setup.options
    known = dict(zip(("night-easy", "night-medium", "night-hard"), levels.ladder(), strict=True))
    if setup.mode != "custom":
        return known.get(setup.mode, Profile())
    drinks, weight, minutes = (float(options[name]) for name in ("drinks", "weight", "minutes"))
    return profile_after(drinks, weight, WIDMARK_RATIOS[str(options["body"])], minutes / 60, list(known.values()))


def write_book(
    setup: Setup, world: World, profile: Profile, cars: int, page: Callable[[int, int], tuple[Line, ...]]
) -> Records:
    """An array of one BOOK."""
    scenario, books = world.scenario, np.zeros(1, BOOK)
    books["model"], books["profile"] = model_record(scenario.car), numbers_of([profile])
    books["plan"], book = world.lanes.plan, books[0]
    book["keep"], book["start"], book["finish"], book["stop"] = world.keep, world.start, world.finish, world.stop
    book["main_count"], book["cars"] = len(world.road.stations), cars
    book["junction"] = world.junction.distance if world.junction else np.inf
    book["sober"], book["sea"] = setup.mode in SOBER_MODES, world.terrain.has_sea

    speeds = comfortable_speeds(world.road.stations)[int(world.start / SPACING) : int(world.finish / SPACING)]
    careful = (SPACING / speeds).sum()
    book["clock"] = seconds_of_day(scenario.clock.day if setup.mode == "day" else scenario.clock.night, "clock")
    book["due_in"] = scenario.clock.due_in or round(1.15 * careful + 15)
    book["time_limit"] = round(min(300 + 3 * careful, _LONGEST_DRIVE)) * TICK_RATE
    book["calls"] = [call.at for call in scenario.calls] + [np.inf] * (MOST_CALLS - len(scenario.calls))
    for phase in Phase:
        for ending in Ending:
            lines = [line.text for line in page(phase, ending)]
            book["lines"][phase, ending], book["reading_times"][phase, ending] = len(lines), reading_times(lines)
    return books
