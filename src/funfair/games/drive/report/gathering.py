"""Finds the drives in files and folders, and says whose each is."""

import logging
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from funfair.base.errors import UserError
from funfair.base.files import exists, read_text
from funfair.base.text import printable
from funfair.game.reporting import ReportOrder
from funfair.games.drive.logs import DriveLog, drives_folder, from_replay, load_log, read_csv, storage
from funfair.games.drive.logs.drive_log import GUEST
from funfair.sim import replay

MOST_FILES = 1_000

_SHEETS = (".csv", ".tsv")
_NAMES_LIMIT = 2**20

log = logging.getLogger(__name__)


def gather(order: ReportOrder) -> tuple[list[DriveLog], list[str]]:
    """The drives, once each and in order of time, then the names of the files in folders that could not be read."""
    names = read_names(order.names) if order.names else {}
    if not order.files and not exists(drives_folder()):
        raise UserError("No drive has been recorded on this machine. Drive one, or name the files to report on.")
    found, left_out = list[tuple[Path, DriveLog]](), []
    for path, named in _files(order.files or [drives_folder()], order.names):
        try:
            found += [(path.absolute().parent, drive) for drive in _read(path)]
        except UserError as error:
            if named:
                raise
            log.warning("Left out: %s", error)
            left_out.append(printable(path.name))
    if not found:
        raise UserError("There are no drives there. Name .drive or .replay files, exported CSV files, or their folder.")
    by_folder = len({folder for folder, drive in found if not drive.facts.student}) > 1
    drives = dict[tuple[str, str], DriveLog]()
    for folder, drive in found:
        stated = drive.facts.student or (folder.name if by_folder else GUEST)
        if number := re.fullmatch(r"(?:Student )?0*(\d{1,9})", stated):
            stated = names.get(int(number[1]), f"Student {number[1]}")
        student = printable(order.name or stated)[:60] or GUEST
        drives.setdefault((student, drive.facts.drive), DriveLog(replace(drive.facts, student=student), drive.trace))
    # A guest's drive that was exported under a name is that person's.
    claimed = {drive for student, drive in drives if student != GUEST}
    kept = [drive for (student, key), drive in drives.items() if student != GUEST or key not in claimed]
    return sorted(kept, key=lambda drive: drive.facts.recorded), left_out


def read_names(path: Path) -> dict[int, str]:
    """Lines such as `7, Ada`. Any above the first of those are a title or a header."""
    names = dict[int, str]()
    for number, line in enumerate(read_text(path, _NAMES_LIMIT).splitlines(), 1):
        found = re.fullmatch(r"(\d{1,9})(?:\.0+|[.):])?(?:[\s,;|]+(.*))?", line.replace('"', "").strip())
        if found and int(found[1]) in names:
            raise UserError(f"{path}: line {number}: the number {found[1]} is used twice. Give each student their own.")
        if found:
            name = printable(re.sub(r"[,;|]", " ", found[2] or ""))[:50] or f"Student {int(found[1])}"
            names[int(found[1])] = f"{name} ({int(found[1])})" if name in names.values() else name
        elif names and line.strip(' \t,;|"'):
            raise UserError(f"{path}: line {number}: start it with the student's number, as in: 7, Ada")
    if not names:
        raise UserError(f"{path}: write a student's number and name on each line, as in: 7, Ada")
    return names


def _files(given: Sequence[Path], class_list: Path | None) -> Iterator[tuple[Path, bool]]:
    """Each, and whether it was named itself. Logs come before copies of them, which know less."""
    kinds, files = (storage.SUFFIX, replay.SUFFIX, *_SHEETS), dict[Path, bool]()
    for path in given:
        if not (exists(path) and path.is_dir()):
            files[path] = True
            continue
        for inside in sorted(path.rglob("[!.]*")):
            if inside.suffix.lower() in kinds and inside.is_file() and not (class_list and inside.samefile(class_list)):
                files.setdefault(inside, False)
    if len(files) > MOST_FILES:
        raise UserError(
            f"That is {len(files):,} files, and the limit is {MOST_FILES:,}. Report on one class at a time."
        )
    yield from sorted(files.items(), key=lambda item: item[0].suffix.lower() != storage.SUFFIX)


def _read(path: Path) -> list[DriveLog]:
    if path.suffix.lower() in (*_SHEETS, ".txt"):
        return read_csv(path)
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
