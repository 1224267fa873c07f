"""Fingerprints of source code, which tell a cache that its maker has changed."""

import hashlib
import re
import sys
import time
from functools import cache, lru_cache
from pathlib import Path

_STARTED = time.time()
_IMPORT = re.compile(r"^(?:from (\.*)([\w.]*) import (?:\(([^)]*)\)|(.*))|import (.*))", re.MULTILINE)
_INSTALLED = re.compile(r"[/\\](site|dist)-packages[/\\]")

IMPORTED_AT: dict[str, float] = {}  # by package, for those that were imported again during this run


def imported_at(module: str) -> float:
    """A time before which the running code of a module was not read."""
    times = (moment for package, moment in IMPORTED_AT.copy().items() if f"{module}.".startswith(f"{package}."))
    return max(times, default=_STARTED)


def fingerprint(module: str) -> str:
    """Changes when a module changes, or anything that its top lines import, other than an installed library."""
    return _fingerprint(module, imported_at(module), len(sys.modules))  # it may yet import more


@lru_cache(256)
def _fingerprint(module: str, _edition: float, _modules: int) -> str:
    roots = frozenset({module.partition(".")[0], "funfair"})
    seen, waiting = set[str](), [module]
    while waiting:
        name = waiting.pop()
        if name not in seen and _file_of(name) and (name.partition(".")[0] in roots or not _is_library(name)):
            seen.add(name)
            waiting += _imports_of(name)
    return hashlib.sha256("".join(_source_of(name) for name in sorted(seen)).encode()).hexdigest()[:16]


def _file_of(module: str) -> str | None:
    return getattr(sys.modules.get(module), "__file__", None)


def is_installed(file: str) -> bool:
    return bool(_INSTALLED.search(file))


def _is_library(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names or is_installed(_file_of(module) or "")


def _source_of(module: str) -> str:
    return _source_since(module, imported_at(module))


@cache
def _source_since(module: str, since: float) -> str:
    path = Path(_file_of(module) or "")
    if path.suffix != ".py" or not path.is_file():
        return ""
    source = path.read_text("utf-8", "replace")
    # A file saved during this run may not be the code that is running, which no later run must take for it.
    return source + f"\n# {since}" * (since < path.stat().st_mtime <= time.time())


def _imports_of(module: str) -> list[str]:
    return _names_in(_source_of(module), sys.modules[module].__package__ or "")


@cache
def _names_in(text: str, home: str) -> list[str]:
    package, found = home.split("."), []
    for dots, origin, wrapped_names, names, plain in _IMPORT.findall(text):
        parents = package[: len(package) - len(dots) + 1] if dots else []
        source = ".".join(filter(None, [*parents, origin]))
        found += re.findall(r"[\w.]+", plain.partition("#")[0])
        found += [source, *(f"{source}.{name}" for name in re.findall(r"\w+", wrapped_names or names))]
    return found
