"""Keeps every drive on this machine, and finds the one to compare a new drive with."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from funfair.base.errors import UserError
from funfair.games.drive.class_list import given_name
from funfair.games.drive.logs import DriveLog, drives_folder, from_replay, load_log, save_log
from funfair.games.drive.logs.drive_log import most_telling
from funfair.games.drive.logs.storage import SUFFIX
from funfair.sim.replay import Replay

_LOOKED_AT = 20  # of a student's latest drives


def keep_drive(replay: Replay) -> Path | None:
    """Stores a drive, ended or not, unless the car never set off."""
    now = datetime.now()
    if (log := from_replay(replay, now)) is None:
        return None
    facts = log.facts
    path = drives_folder() / f"{now:%Y-%m-%d-%H%M%S}_{facts.student or 'guest'}_{facts.mode}_{facts.drive}{SUFFIX}"
    save_log(replace(log, name=given_name(facts.student or 0)), path)
    return path


def counterpart(student: str, level: str, *, sober: bool) -> DriveLog | None:
    """A student's most telling drive on a road, sober or not. A file that cannot be read is left for the report."""
    logs, own_names = [], ("", given_name(student or 0).casefold())
    for path in sorted(drives_folder().glob(f"*_{student or 'guest'}_*{SUFFIX}"))[-_LOOKED_AT:]:
        with suppress(UserError):
            logs.append(load_log(path))
    own = (log for log in logs if log.name.casefold() in own_names)  # another machine gives the number to someone else
    return most_telling(log for log in own if log.sober == sober and log.facts.level == level)
