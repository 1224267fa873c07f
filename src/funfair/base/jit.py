"""Numba, with a disk cache that notices changes in imported files."""

import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from funfair.base.files import exists, folder
from funfair.base.sources import fingerprint

Function = TypeVar("Function", bound=Callable[..., Any])

_KEEP_STALE_SECONDS = 7 * 24 * 3600
# A kernel allocates nothing, so it needs no reference counts, which cost an atomic write per array per call.
_OPTIONS: dict[str, object] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_IS_TRIED = numba.version_info.short <= (0, 68)  # a later release compiles the same kernels, more slowly
if _IS_TRIED:
    from funfair.base.compiler import LeanCompiler
    from funfair.base.helper_store import keep_in

    _OPTIONS["pipeline_class"] = LeanCompiler


def compiled(function: Function) -> Function:
    """Compiles a scalar kernel that Python calls. It works in the arrays it is given, and makes none."""
    users_choice = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(_cache_folder(function.__module__, fingerprint(function.__module__)))
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = users_choice


def inlined(function: Function) -> Function:
    """Compiles a helper into the kernels that call it. Called from Python, it runs as plain Python."""
    if _IS_TRIED:
        keep_in(_cache_folder(function.__module__, fingerprint(function.__module__)), function)
    return cast(Function, numba.extending.register_jitable(forceinline=True, **_OPTIONS)(function))


@cache
def _cache_folder(module: str, version: str) -> Path:
    home = Path(os.environ.get("NUMBA_CACHE_DIR") or folder("cache") / "kernels") / module
    current = home / version
    if not exists(current):
        # Another installed release may be using a recent one.
        with suppress(OSError):  # another process may be tidying too
            for stale in home.glob("*"):
                if time.time() - stale.stat().st_mtime > _KEEP_STALE_SECONDS:
                    shutil.rmtree(stale, ignore_errors=True)
    return current
