"""Finds the drives in files and folders."""

import logging
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from funfair.base.errors import UserError
from funfair.base.files import exists
from funfair.base.text import printable
from funfair.game.reporting import ReportOrder
from funfair.games.drive.class_list import class_list, class_list_file
from funfair.games.drive.logs import DriveLog, drives_folder, from_replay, load_csv, load_log, storage
from funfair.games.drive.logs.drive_log import GUEST
from funfair.games.drive.report.naming import Found, drivers_of, is_nameless
from funfair.games.drive.roster import load_roster
from funfair.sim import replay

MOST_FILES = 1_000

_SHEETS = (".csv", ".tsv")
_OUR_FOLDERS = ("funfair", "data", "drives")

log = logging.getLogger(__name__)


def gather(order: ReportOrder) -> tuple[list[DriveLog], list[str]]:
    """The drives, once each and in order of time, then the names of the files in folders that could not be read."""
    listed = load_roster(order.names).names if order.names else {} if order.files or order.name else class_list().names
    if not order.files and not exists(drives_folder()):
        raise UserError("No drive has been recorded on this machine. Drive one, or name the files to report on.")
    given, found, left_out = order.files or [drives_folder()], list[Found](), []
    files = _files(given, order.names)
    places = {path.resolve() if path.is_dir() else path.resolve().parent for path in given}
    top = places.pop() if len(places) == 1 else None
    for path, named in files:
        try:
            found += [Found(drive, _own_folder(path, top)) for drive in _read(path)]
        except UserError as error:
            if named:
                raise
            log.warning("Left out: %s", error)
            left_out.append(printable(path.name))
    if not found:
        raise UserError("There are no drives there. Name .drive or .replay files, exported CSV files, or their folder.")
    drives = dict[str, DriveLog]()
    for (drive, _), driver in zip(found, drivers_of(found, listed), strict=True):
        first = drives.get(drive.facts.drive)
        if first is None or is_nameless(first.facts.student):  # a copy may have been exported under a name
            first, student = first or drive, printable(order.name or driver)[:60] or GUEST
            drives[drive.facts.drive] = DriveLog(replace(first.facts, student=student), first.trace)
    return sorted(drives.values(), key=lambda drive: drive.facts.recorded), left_out


def _own_folder(path: Path, top: Path | None) -> str:
    """The name that someone gave to the folder round a file, unless that is the `top` one, which holds everyone's."""
    for folder in (path.parent.resolve(), *path.parent.resolve().parents):
        if folder == top:
            break
        if folder.name.lower() not in _OUR_FOLDERS:
            return folder.name
    return ""


def _files(given: Sequence[Path], names: Path | None) -> list[tuple[Path, bool]]:
    """Each, and whether it was named itself. Logs come before copies of them, which know less."""
    kinds, files = (storage.SUFFIX, replay.SUFFIX, *_SHEETS), dict[Path, bool]()
    for path in given:
        if not (exists(path) and path.is_dir()):
            files[path] = True
            continue
        for inside in sorted(path.rglob("[!.]*")):
            if inside.suffix.lower() in kinds and inside.is_file() and not _is_a_class_list(inside, names):
                files.setdefault(inside, False)
    if len(files) > MOST_FILES:
        raise UserError(
            f"That is {len(files):,} files, and the limit is {MOST_FILES:,}. Report on one class at a time."
        )
    return sorted(files.items(), key=lambda item: item[0].suffix.lower() != storage.SUFFIX)


def _is_a_class_list(path: Path, names: Path | None) -> bool:
    return path.name == class_list_file().name or bool(names and path.samefile(names))


def _read(path: Path) -> list[DriveLog]:
    if path.suffix.lower() in (*_SHEETS, ".txt"):
        return load_csv(path)
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise UserError(f"{path} is a workbook. Save it as CSV UTF-8.")
    if path.suffix.lower() == storage.SUFFIX:
        return [load_log(path)]
    stored = replay.load_replay(path)  # --record takes any name
    try:
        drive = from_replay(stored, datetime.fromtimestamp(path.stat().st_mtime))
        if drive is None:
            raise UserError("the car never set off, so there is nothing to measure.")
    except UserError as error:
        raise UserError(f"{path}: {error}") from error
    return [drive]
