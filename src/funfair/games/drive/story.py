"""The order of scenes, the phone and the clock."""

import math

from funfair.base.arrays import Record, Records
from funfair.base.jit import inlined
from funfair.games.drive.state import DT, TICK_RATE, Ending, Happened, Phase, Phone, Struck
from funfair.sim.kernel import emit
from funfair.systems.narration import fade, narrate, open_page
from funfair.systems.road import PAVED
from funfair.systems.vehicle import CRASH_SPEED

NOWHERE = -1.0
FADE_SECONDS = 0.8
SUNK = -0.5  # the height at which the car is in the sea

_PATIENCE = 600 * TICK_RATE  # ticks that a page waits for its button
_WRECK_TICKS, _SOBER_WRECK_TICKS = 4 * TICK_RATE, 5 * TICK_RATE // 2
_RINGING, _MESSAGE = 7.0, 6.0  # seconds
_LOST = 35.0  # metres from the centre line
_STUCK_SECONDS = 6.0


@inlined
def tell(story: Record, driver: Record, confirm: bool, book: Record, log: Records) -> float:
    """Moves the story on. Returns the distance at which the car must now be put, or NOWHERE."""
    phase, line = story["phase"], story["line"]
    pressed, story["confirming"] = confirm and not story["confirming"], confirm
    story["phase_ticks"] += 1
    if story["lines"] and story["fade"] == 0:
        if story["line"] == 0 and story["line_seconds"] == 0:
            line = -1
        read = narrate(story, book["reading_times"][phase, story["ending"]], pressed, DT)
        story["leaving"] = read or story["phase_ticks"] > _PATIENCE
        if story["line"] != line:
            emit(log, Happened.LINE, 0, story["line"], 0.0)
    elif phase == Phase.CRASHED:
        story["leaving"] = story["phase_ticks"] > (_SOBER_WRECK_TICKS if book["sober"] else _WRECK_TICKS)
    if not fade(story, FADE_SECONDS, DT):
        return NOWHERE

    place, following = NOWHERE, Phase.ENDING
    if phase == Phase.ENDING:
        following = Phase.OVER
    elif story["ending"] == Ending.NONE:
        following = Phase.DRIVING
        if phase == Phase.CRASHED:
            place = book["start"]
        elif phase == Phase.RECOVERING:
            place = max(driver["last_on_road"], book["start"])
    elif phase == Phase.STOPPING and story["ending"] != Ending.OUT_OF_TIME:
        place, following = book["stop"], Phase.CHECKPOINT if story["ending"] == Ending.ARRESTED else Phase.ENDING
    begin(story, following.value, book, log)
    return place


@inlined
def begin(story: Record, phase: int, book: Record, log: Records) -> None:
    story["phase"], story["phase_ticks"], story["phone"] = phase, 0, Phone.DARK
    story["leaving"] = phase == Phase.RECOVERING or phase == Phase.STOPPING
    open_page(story, book["lines"][phase, story["ending"]])
    emit(log, Happened.PHASE, 0, phase, 0.0)


@inlined
def judge(story: Record, car: Record, driver: Record, struck: int, book: Record, log: Records) -> None:
    """While the car is being driven, decides whether that is over."""
    if book["sea"] and car["z"] < SUNK:
        struck, driver["jolt"] = Struck.SEA.value, max(math.hypot(car["speed"], car["climb"]), 2 * CRASH_SPEED)
    astray = abs(driver["offset"]) > _LOST or driver["distance"] < 20
    stranded = abs(driver["offset"]) > PAVED and abs(car["speed"]) < 0.5
    # A car on its way down a cliff is left to its fate.
    waiting = (astray or stranded) and not car["airborne"] and car["climb"] > -2
    driver["stuck_seconds"] = driver["stuck_seconds"] + DT * (1 + 3 * astray) if waiting else 0.0

    if driver["jolt"] > CRASH_SPEED and struck != Struck.NOTHING:
        story["crashes"], story["struck"] = story["crashes"] + 1, struck
        story["ending"] = Ending.NONE if book["sober"] else Ending.CRASHED
        emit(log, Happened.CRASH, 0, struck, driver["jolt"])
        phase = Phase.CRASHED
    elif driver["distance"] >= book["finish"] and not astray:
        story["ending"], phase = Ending.ARRIVED if book["sober"] else Ending.ARRESTED, Phase.STOPPING
    elif story["drive_ticks"] >= book["time_limit"]:
        story["ending"], phase = Ending.OUT_OF_TIME, Phase.STOPPING
    elif driver["stuck_seconds"] > _STUCK_SECONDS:
        phase = Phase.RECOVERING
    else:
        return
    begin(story, phase.value, book, log)


@inlined
def distract(story: Record, book: Record, log: Records) -> None:
    """Runs the clock and the phone."""
    seconds = story["drive_ticks"] / TICK_RATE
    if story["due_in"] >= 0 > book["due_in"] - seconds:
        emit(log, Happened.LATE, 0, -1, 0.0)
    story["clock"], story["due_in"] = (book["clock"] + seconds) % 86_400, book["due_in"] - seconds
    following = story["call"] + 1
    if following < len(book["calls"]) and seconds >= book["calls"][following]:
        story["call"], story["phone"] = following, Phone.RINGING
        emit(log, Happened.RING, 0, following, 0.0)
    elif story["phone"] == Phone.RINGING and seconds > book["calls"][story["call"]] + _RINGING:
        story["phone"] = Phone.MESSAGE
        emit(log, Happened.MESSAGE, 0, story["call"], 0.0)
    elif story["phone"] == Phone.MESSAGE and seconds > book["calls"][story["call"]] + _RINGING + _MESSAGE:
        story["phone"] = Phone.DARK
