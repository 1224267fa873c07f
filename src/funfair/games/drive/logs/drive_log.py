"""What is known of one drive, and how to get it from a replay."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct, ValidationError, convert

from funfair.base.arrays import Records
from funfair.base.errors import UserError
from funfair.games.drive import GAME, SOBER_MODES
from funfair.games.drive.rulebook import profile_for
from funfair.games.drive.scenario import read_scenario
from funfair.games.drive.state import STORY, Ending
from funfair.sim.replay import Replay
from funfair.systems.measures import SAMPLE, SAMPLE_RATE, Measures, measure

MOST_SAMPLES = 4 * 3_600 * SAMPLE_RATE
GUEST = "Guest"  # what a student with no number or name is called
LARGEST = 1e6  # of any number in a sample

Text = Annotated[str, Meta(max_length=200)]


class Facts(Struct, frozen=True):
    student: Text  # a number in the class, a name, or empty for a guest
    drive: Text  # the same in every copy of one drive, whatever its format
    recorded: Text  # local time, as 2027-03-14T09:26:53
    level: Text
    mode: Literal["day", "night", "night-easy", "night-medium", "night-hard", "custom"]
    delay_ms: Annotated[int, Meta(ge=0, le=10_000)]
    traffic: Text
    units: Literal["mph", "km/h"]  # for showing. Samples are always in metres and seconds
    ending: Literal["none", "arrived", "crashed", "arrested", "out_of_time"]


@dataclass(frozen=True)
class DriveLog:
    facts: Facts
    trace: Records  # of SAMPLE, and never empty
    name: str = ""  # that went with the student's number, on the machine where they drove

    @property
    def sober(self) -> bool:
        return self.facts.mode in SOBER_MODES

    @property
    def ending(self) -> Ending:
        return Ending[self.facts.ending.upper()]

    @cached_property
    def measures(self) -> Measures:
        return measure(self.trace)


class _Logged(Struct, frozen=True):
    """The part of Seen that a log is made from."""

    story: Records
    recent: Records


def from_replay(replay: Replay, recorded: datetime) -> DriveLog | None:
    """None if the car never set off. It reads what was seen and simulates nothing, so retuning cannot change it."""
    if replay.setup.game != GAME.name:
        raise UserError(f"it is a replay of {replay.setup.game}, not of a drive.")
    setup = GAME.adopt(replay.setup)
    like = _Logged(np.zeros(1, STORY), np.zeros(1, SAMPLE))
    parts = []
    for index in range(len(replay.chunks)):
        seen = replay.seen_in(index, like)
        parts.append(np.frombuffer(b"".join(moment.recent.tobytes() for moment in seen), SAMPLE))
    samples = np.concatenate(parts)
    times, rows = np.unique(samples["time"], return_index=True)
    trace = samples[rows[times > 0]]
    if not len(trace) or not (np.abs(trace["speed"]) > 0.5).any():
        return None
    scenario = read_scenario(setup.source, setup.level)
    line = b"".join(trace[name].tobytes() for name in ("x", "y", "steer"))
    whose = f"{setup.options['student']} {setup.mode} {setup.seed}".encode()
    facts = {
        "student": str(setup.options["student"] or ""),
        "drive": "d" + hashlib.sha256(whose + line).hexdigest()[:9],
        "recorded": recorded.isoformat(timespec="seconds"),
        "level": setup.level[:200],
        "mode": setup.mode,
        "delay_ms": profile_for(setup, scenario).delay_ms,
        "traffic": str(setup.options["traffic"]),
        "units": scenario.units,
        "ending": {ending.value: ending.name.lower() for ending in Ending}.get(int(seen[-1].story["ending"].sum())),
    }
    return checked_log(facts, trace)


def checked_log(facts: object, trace: Records, name: str = "") -> DriveLog:
    """From a mapping with the fields of Facts. Its errors lack only the name of the file."""
    try:
        known = convert(facts, Facts, strict=False)
    except ValidationError as error:
        complaint, _, field = str(error).replace("enum ", "").partition(" - at `$.")
        raise UserError(f"{field.rstrip('`') or 'its header'}: {complaint[0].lower()}{complaint[1:]}.") from error
    if not 0 < len(trace) <= MOST_SAMPLES:
        raise UserError(f"a drive has from 1 to {MOST_SAMPLES:,} samples, not {len(trace):,}.")
    for column in trace.dtype.names:
        if not (np.abs(trace[column].astype(float)) <= LARGEST).all():
            raise UserError(f"its {column} has a value that no drive could have.")
    if (uneven := np.abs(np.diff(trace["time"]) * SAMPLE_RATE - 1) > 0.1).any():
        before, after = trace["time"][np.argmax(uneven) :][:2]
        fix = f"The measures need all {SAMPLE_RATE} rows a second, so use the file as it was exported."
        raise UserError(f"its time goes from {before:g} to {after:g} s. {fix}")
    return DriveLog(known, trace, name)


def most_telling(logs: Iterable[DriveLog]) -> DriveLog | None:
    """Of drives in order of time, the last that ended. A sober one by night comes first, as it is the fair match."""
    return max(reversed(list(logs)), key=lambda log: (log.ending != Ending.NONE, log.facts.mode != "day"), default=None)
