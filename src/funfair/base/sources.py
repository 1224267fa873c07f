"""Fingerprints of source code, which tell a cache that its maker has changed."""

import hashlib
import re
import sys
from functools import cache
from pathlib import Path

_IMPORT = re.compile(r"^(?:from (\.*)([\w.]*) import (?:\(([^)]*)\)|(.*))|import ([\w.]+))", re.MULTILINE)


@cache
def fingerprint(module: str) -> str:
    """Changes when a module changes, or anything that it imports from its own package or from Funfair."""
    roots = frozenset({module.partition(".")[0], "funfair"})
    seen, waiting = set[str](), [module]
    while waiting:
        name = waiting.pop()
        if name not in seen and name.partition(".")[0] in roots and _file_of(name):
            seen.add(name)
            waiting += _imports_of(name)
    return hashlib.sha256("".join(_source_of(name) for name in sorted(seen)).encode()).hexdigest()[:16]


def _file_of(module: str) -> str | None:
    return getattr(sys.modules.get(module), "__file__", None)


@cache
def _source_of(module: str) -> str:
    path = Path(_file_of(module) or "")
    return path.read_text("utf-8") if path.suffix == ".py" and path.is_file() else ""


def _imports_of(module: str) -> list[str]:
    package = (sys.modules[module].__package__ or "").split(".")
    found = []
    for dots, origin, wrapped_names, names, plain in _IMPORT.findall(_source_of(module)):
        parents = package[: len(package) - len(dots) + 1] if dots else []
        source = plain or ".".join(filter(None, [*parents, origin]))
        found += [source, *(f"{source}.{name}" for name in re.findall(r"\w+", wrapped_names or names))]
    return found
