"""The log that a real crash leaves behind."""

import os
import platform
import re
import sys
import sysconfig
import time
import traceback
from collections import deque
from pathlib import Path

from funfair.base.errors import UserError
from funfair.base.files import folder, write_atomically
from funfair.base.sources import is_installed

_recent = deque[str](maxlen=40)


def note_action(action: str) -> None:
    """Remembers what the user did, in memory only, in case the program then crashes."""
    _recent.append(f"{time.strftime('%H:%M:%S')} {action}")


def report_crash(error: BaseException) -> str:
    """Writes the log, and returns the message that says where it is."""
    from importlib.metadata import version

    versions = ", ".join(f"{name} {version(name)}" for name in ("funfair", "panda3d", "numpy", "numba", "msgspec"))
    arguments = re.sub(r"(?i)(code=)[\w-]+", r"\1…", str(sys.argv[1:]))  # people share these logs
    heading = [versions, f"Python {platform.python_version()} on {platform.platform()}", f"Arguments: {arguments}"]
    text = "\n".join([*heading, "", "Last actions:", *_recent, "", "".join(traceback.format_exception(error))])
    path = folder("logs") / f"crash-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.log"
    try:
        write_atomically(path, text.encode(errors="backslashreplace"))
    except UserError as failure:
        return f"Funfair crashed. {failure}\n{text}"
    summary = f"{type(error).__name__}: {error}".splitlines()[0]
    return f"Funfair crashed{_authors_line(error)} ({summary}). The details are in {path}"


def _authors_line(error: BaseException) -> str:
    """Where the traceback was last in someone's own game, and not in Funfair, Python or a library."""
    others = Path(__file__).parents[1], Path(sysconfig.get_path("stdlib"))
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        if file.is_absolute() and not (is_installed(frame.filename) or any(map(file.is_relative_to, others))):
            return f" at {file}:{frame.lineno}"
    return ""
