"""The .drive file, and the folder in which this machine keeps one for every drive."""

import zlib
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from funfair.base.errors import UserError
from funfair.base.files import folder, read_bytes, write_atomically
from funfair.games.drive.logs.drive_log import MOST_SAMPLES, DriveLog, checked_log, from_replay
from funfair.sim.replay import Replay
from funfair.systems.measures import SAMPLE

FORMAT, VERSION = "funfair-drive", 1
SUFFIX = ".drive"
SIZE_LIMIT = 64 * 2**20

_LOOKED_AT = 20  # of a student's latest drives


class _Label(msgspec.Struct):
    format: str
    version: int


class _File(_Label):
    facts: dict[str, Any]
    samples: Annotated[int, msgspec.Meta(ge=1, le=MOST_SAMPLES)]
    columns: dict[str, bytes]  # by the fields of SAMPLE: little-endian doubles, compressed by zlib


def drives_folder() -> Path:
    return folder("data") / "drives"


def keep_drive(replay: Replay) -> Path | None:
    """Stores a drive, ended or not, unless the car never set off."""
    now = datetime.now()
    if (log := from_replay(replay, now)) is None:
        return None
    facts = log.facts
    path = drives_folder() / f"{now:%Y-%m-%d-%H%M%S}_{facts.student or 'guest'}_{facts.mode}_{facts.drive}{SUFFIX}"
    save_log(log, path)
    return path


def kept_drives(student: str) -> list[DriveLog]:
    """A student's latest drives on this machine, oldest first. A file that cannot be read is left for the report."""
    logs = []
    for path in sorted(drives_folder().glob(f"*_{student or 'guest'}_*{SUFFIX}"))[-_LOOKED_AT:]:
        with suppress(UserError):
            logs.append(load_log(path))
    return logs


def save_log(log: DriveLog, path: Path) -> None:
    columns = {name: zlib.compress(log.trace[name].astype("<f8").tobytes(), 3) for name in log.trace.dtype.names}
    stored = _File(FORMAT, VERSION, msgspec.structs.asdict(log.facts), len(log.trace), columns)
    write_atomically(path, msgspec.msgpack.encode(stored))


def load_log(path: Path) -> DriveLog:
    data = read_bytes(path, SIZE_LIMIT)
    try:
        label = msgspec.msgpack.decode(data, type=_Label)
        if label.format != FORMAT:
            raise UserError("it is not the log of a drive.")
        if label.version > VERSION:
            raise UserError("it was recorded by a newer release of Funfair. Upgrade to read it.")
        stored = msgspec.msgpack.decode(data, type=_File)
        trace = np.zeros(stored.samples, SAMPLE)
        for name in SAMPLE.names or ():
            inflater = zlib.decompressobj()
            values = np.frombuffer(inflater.decompress(stored.columns[name], 8 * stored.samples + 1), "<f8")
            if not inflater.eof or len(values) != stored.samples:
                raise ValueError("a column has the wrong length")
            with np.errstate(all="ignore"):  # what does not fit is refused below
                trace[name] = values
        return checked_log(stored.facts, trace)
    except UserError as error:
        raise UserError(f"{path}: {error}") from error
    except (msgspec.DecodeError, ValueError, KeyError, RecursionError, zlib.error) as error:
        raise UserError(f"{path} is not the log of a drive, or it is damaged.") from error
