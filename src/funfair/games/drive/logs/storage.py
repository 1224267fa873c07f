"""The .drive file, and the folder in which this machine keeps one for every drive."""

import zlib
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from funfair.base.errors import UserError
from funfair.base.files import folder, read_bytes, write_atomically
from funfair.base.inflating import UNREADABLE, inflate
from funfair.games.drive.logs.drive_log import MOST_SAMPLES, DriveLog, Text, checked_log
from funfair.systems.measures import SAMPLE

FORMAT, VERSION = "funfair-drive", 1
SUFFIX = ".drive"
SIZE_LIMIT = 64 * 2**20


class _Label(msgspec.Struct):
    format: str
    version: int


class _File(_Label):
    facts: dict[str, Any]
    samples: Annotated[int, msgspec.Meta(ge=1, le=MOST_SAMPLES)]
    columns: dict[str, bytes]  # by the fields of SAMPLE: little-endian doubles, compressed by zlib
    name: Text = ""


def drives_folder() -> Path:
    return folder("data") / "drives"


def save_log(log: DriveLog, path: Path) -> None:
    columns = {name: zlib.compress(log.trace[name].astype("<f8").tobytes(), 3) for name in log.trace.dtype.names}
    stored = _File(FORMAT, VERSION, msgspec.structs.asdict(log.facts), len(log.trace), columns, log.name)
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
            values = np.frombuffer(inflate(stored.columns[name], 8 * stored.samples), "<f8")
            if len(values) != stored.samples:
                raise ValueError("a column has the wrong length")
            with np.errstate(all="ignore"):  # what does not fit is refused below
                trace[name] = values
        return checked_log(stored.facts, trace, stored.name)
    except UserError as error:
        raise UserError(f"{path}: {error}") from error
    except (*UNREADABLE, KeyError) as error:
        raise UserError(f"{path} is not the log of a drive, or it is damaged.") from error
