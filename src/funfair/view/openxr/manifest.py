"""Finds the active OpenXR runtime where the loader's specification says to look, without starting it."""

import os
import platform
import sys
from pathlib import Path

import msgspec

from funfair.base.errors import UserError
from funfair.base.files import exists, read_text

_SYSTEM_CONFIG = "/etc"
_MANIFEST_LIMIT = 2**20
_GET_ONE = "Install your headset's software, such as SteamVR or Monado, and make it the active OpenXR runtime."


class NoManifestError(UserError):
    """No runtime is installed, rather than a broken one."""


class _Runtime(msgspec.Struct):
    library_path: str
    name: str = ""


class _Manifest(msgspec.Struct):
    file_format_version: str
    runtime: _Runtime


def describe_runtime() -> str:
    """The active runtime's name and manifest. This says nothing about whether a headset is connected."""
    if forced := os.environ.get("XR_RUNTIME_JSON"):
        path, fix = Path(forced), "Correct or unset XR_RUNTIME_JSON."
    elif found := _active_manifest():
        path, fix = found, _GET_ONE
    else:
        raise NoManifestError(f"no OpenXR runtime was found, and no game needs one. {_GET_ONE}")
    try:
        runtime = msgspec.json.decode(read_text(path, _MANIFEST_LIMIT), type=_Manifest).runtime
    except UserError as error:
        raise UserError(f"{error} {fix}") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise UserError(f"{path} is not an OpenXR runtime's manifest ({error}). {fix}") from error
    # A bare file name is left to the system's search. A relative path starts from the manifest, not a link to it.
    library = path.resolve().parent / runtime.library_path
    if Path(runtime.library_path).name != runtime.library_path and not exists(library):
        raise UserError(f"{path} names the OpenXR runtime {library}, which is missing. {fix}")
    return f"{runtime.name or library.stem} ({path})"


def _active_manifest() -> Path | None:
    if sys.platform == "win32":
        import winreg

        try:
            with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, r"SOFTWARE\Khronos\OpenXR\1") as key:
                return Path(winreg.ExpandEnvironmentStrings(winreg.QueryValueEx(key, "ActiveRuntime")[0]))
        except OSError:
            return None
    own = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    shared = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":")
    names = f"active_runtime.{platform.machine()}.json", "active_runtime.json"
    places = (Path(root, "openxr", "1", name) for root in (own, *shared, _SYSTEM_CONFIG) if root for name in names)
    return next(filter(exists, places), None)
