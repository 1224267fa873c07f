"""Real headsets, through OpenXR. This module imports without pyopenxr, which is an extra."""

import sys
from typing import TYPE_CHECKING

from funfair.base.errors import UserError
from funfair.view.openxr.advice import NO_PYOPENXR, NO_RUNTIME, NOT_ON_MACOS, OR_SIMULATE
from funfair.view.openxr.manifest import describe_runtime

if TYPE_CHECKING:
    from funfair.input import Controls
    from funfair.view.openxr.runtime import Runtime
    from funfair.view.vr.headset import Headset
    from funfair.view.window import Window

__all__ = ["describe_runtime", "open_headset", "require_runtime"]


def require_runtime() -> None:
    """Raises what `open_headset` would, as far as that can be known with no window."""
    _connect()


def open_headset(window: "Window", controls: "Controls") -> "Headset":
    """Call it once the window has drawn a frame, so that its context is current. Close it before the window."""
    runtime = _connect()
    from funfair.view.openxr.headset import OpenXrHeadset

    return OpenXrHeadset(runtime, window, controls)


def _connect() -> "Runtime":
    if sys.platform == "darwin":
        raise UserError(NOT_ON_MACOS)
    try:
        import xr  # noqa: F401
    except ModuleNotFoundError as error:
        raise UserError(NO_PYOPENXR if _has_manifest() else f"{NO_RUNTIME} {NO_PYOPENXR}") from error
    except (ImportError, OSError, AttributeError, NotImplementedError) as error:  # it loads native libraries
        raise UserError(f"pyopenxr does not load on this machine ({error!r}). {OR_SIMULATE}") from error
    from funfair.view.openxr.runtime import Runtime

    return Runtime.connect()


def _has_manifest() -> bool:
    try:
        describe_runtime()
    except UserError:
        return False
    return True
