"""Turns the runtime's failures into messages, and keeps its chatter off the terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import xr

from funfair.base.errors import UserError
from funfair.view.openxr.advice import LOST

_LOSS_PENDING = xr.Result.SESSION_LOSS_PENDING
_GONE = {xr.Result.ERROR_INSTANCE_LOST, xr.Result.ERROR_SESSION_LOST, xr.Result.ERROR_RUNTIME_FAILURE, _LOSS_PENDING}


def check(result: int) -> int:
    """For the raw calls of each frame. It passes on qualified successes, for which pyopenxr's wrappers raise."""
    if result < 0 or result == _LOSS_PENDING:
        raise UserError(LOST if result in _GONE else _refusal("go on", result))
    return result


@contextmanager
def attempt(purpose: str) -> Iterator[None]:
    """For pyopenxr's wrappers."""
    try:
        yield
    except xr.ResultException as error:
        raise UserError(_refusal(purpose, error.get_result_enum())) from error


@contextmanager
def quiet() -> Iterator[None]:
    """The loader and runtimes print pages from C for what one sentence explains. XR_LOADER_DEBUG lets them."""
    if os.environ.get("XR_LOADER_DEBUG") or sys.__stderr__ is None:
        yield
        return
    sys.__stderr__.flush()
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _refusal(purpose: str, result: int | None) -> str:
    code = "an unknown error" if result is None else f"XR_{xr.Result(result).name}"
    return f"The OpenXR runtime could not {purpose} ({code}). Restart the headset's software, and try again."
