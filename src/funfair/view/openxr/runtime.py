"""The connection to the OpenXR runtime, and what it says of the headset. It needs no window."""

import atexit
import sys
from typing import ClassVar

import xr
from xr import raw_functions as raw

from funfair.base.errors import UserError
from funfair.view.openxr.advice import NO_RUNTIME, OR_SIMULATE
from funfair.view.openxr.manifest import NoManifestError, describe_runtime
from funfair.view.openxr.results import attempt, quiet

STEREO = xr.ViewConfigurationType.PRIMARY_STEREO

_OPENGL, _PRESENCE = "XR_KHR_opengl_enable", "XR_EXT_user_presence"


class Runtime:
    # The loader allows one instance at a time, and a runtime may take seconds to start. So a check's is kept.
    _connected: ClassVar["Runtime | None"] = None

    @classmethod
    def connect(cls) -> "Runtime":
        if cls._connected is None:
            with quiet():
                cls._connected = cls()
        return cls._connected

    def __init__(self) -> None:
        self.name = ""
        self.instance = _create_instance()
        atexit.register(self.close)  # left open, it crashes the process as that ends
        try:
            with attempt("describe the headset"):
                self._describe()
        except BaseException:
            self.close()
            raise

    def path(self, text: str) -> int:
        path = xr.string_to_path(self.instance, text)
        return getattr(path, "value", path)

    def close(self) -> None:
        instance, self.instance, Runtime._connected = self.instance, None, None
        atexit.unregister(self.close)
        # SteamVR for Linux never returns from this call.
        if instance is not None and not (sys.platform == "linux" and self.name.startswith("SteamVR")):
            with quiet():
                raw.xrDestroyInstance(instance)

    def _describe(self) -> None:
        instance = self.instance
        self.name = xr.get_instance_properties(instance).runtime_name.decode(errors="replace")
        try:
            self.system = xr.get_system(instance, xr.SystemGetInfo(form_factor=xr.FormFactor.HEAD_MOUNTED_DISPLAY))
        except (xr.FormFactorUnavailableError, xr.FormFactorUnsupportedError) as error:
            problem = f"The OpenXR runtime, {self.name}, finds no headset. Plug it in and switch it on."
            raise UserError(f"{problem} {OR_SIMULATE}") from error
        # No session can be made until this has been asked.
        least = xr.get_opengl_graphics_requirements_khr(instance, self.system).min_api_version_supported
        self.least_opengl = least.major, least.minor
        views = xr.enumerate_view_configuration_views(instance, self.system, STEREO)
        self.eye_size: tuple[int, int] = (
            max(view.recommended_image_rect_width for view in views),
            max(view.recommended_image_rect_height for view in views),
        )
        modes = list(xr.enumerate_environment_blend_modes(instance, self.system, STEREO))
        self.blend_mode = xr.EnvironmentBlendMode.OPAQUE if xr.EnvironmentBlendMode.OPAQUE in modes else modes[0]


def _create_instance() -> xr.Instance:
    try:
        offered = {each.extension_name.decode() for each in xr.enumerate_instance_extension_properties()}
        if _OPENGL not in offered:
            raise UserError(
                "The active OpenXR runtime does not support OpenGL, which Funfair draws with. Make one that does, "
                f"such as SteamVR or Monado, the active runtime. {OR_SIMULATE}"
            )
        # Version 1.0 has all that is needed, and every runtime accepts it.
        about = xr.ApplicationInfo("Funfair", engine_name="Funfair", api_version=xr.Version(1, 0, 0))
        wanted = sorted(offered & {_OPENGL, _PRESENCE})
        return xr.create_instance(xr.InstanceCreateInfo(application_info=about, enabled_extension_names=wanted))
    except xr.ResultException as error:
        raise UserError(f"{_why_it_did_not_start()} {OR_SIMULATE}") from error


def _why_it_did_not_start() -> str:
    try:
        installed = describe_runtime()
    except UserError as error:
        return NO_RUNTIME if isinstance(error, NoManifestError) else f"An OpenXR runtime is needed for VR. {error}"
    return (
        f"An OpenXR runtime is needed for VR, and {installed} did not start. Plug the headset in, and start its "
        "software. XR_LOADER_DEBUG=all shows more."
    )
