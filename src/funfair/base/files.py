"""Where Funfair keeps things, and how it reads and replaces a file."""

import os
import secrets
from pathlib import Path
from typing import Literal

import platformdirs

from funfair.base.errors import UserError

_PLATFORM_FOLDERS = {
    "config": platformdirs.user_config_path,
    "data": platformdirs.user_data_path,
    "cache": platformdirs.user_cache_path,
    "logs": platformdirs.user_log_path,
}


def folder(kind: Literal["config", "data", "cache", "logs"]) -> Path:
    """The user's folder of that kind. It may not exist yet."""
    home = os.environ.get("FUNFAIR_HOME")
    return Path(home).expanduser().absolute() / kind if home else _PLATFORM_FOLDERS[kind]("funfair", appauthor=False)


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, never raises for a name that is too long or a folder that is closed."""
    return os.path.exists(path)  # noqa: PTH110


def read_bytes(path: Path, limit: int) -> bytes:
    """The whole of a file of at most `limit` bytes."""
    try:
        size = path.stat().st_size
        if size <= limit:
            with path.open("rb") as file:
                # A pipe or a device reports no size, so the read itself is bounded too.
                data = file.read((size or limit) + 1)
            if len(data) <= limit:
                return data
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error
    raise UserError(f"{path} is larger than the limit of {limit / 2**20:g} MB.")


def read_text(path: Path, limit: int) -> str:
    try:
        return read_bytes(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text. Save it again with the encoding UTF-8.") from error


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Replaces a file. After a full disk, a kill or, if `durable`, a power cut, it holds the old bytes or the new."""
    try:
        target = Path(os.path.realpath(path))  # a link stays a link
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.parent / f".{secrets.token_hex(8)}.draft"
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                if durable:
                    os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from error


def check_writable(path: Path) -> None:
    """Refuses now a path that would fail only after long work."""
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"Cannot write {path}: it is not a plain file.")
        parent = next(folder for folder in path.absolute().parents if folder.exists())
        if not parent.is_dir() or not os.access(parent, os.W_OK):
            raise UserError(f"Cannot write {path}: {parent} is not a folder that you may write in.")
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from error
