"""Stands in for the `xr` calls, to reach the states that Monado cannot. It refuses calls that are out of order."""

from collections import deque
from ctypes import byref, memmove, sizeof
from types import SimpleNamespace

import xr

Result, State = xr.Result, xr.SessionState
VALID = 3


class FakeRuntime:
    def __init__(self):
        self.name, self.extensions = b"Fake", [b"XR_KHR_opengl_enable", b"XR_EXT_user_presence"]
        self.formats, self.period = [0x8058, 0x8C43], 12_500_000
        self.state, self.events, self.time, self.is_running = State.IDLE, deque(), 0, False
        self.head, self.head_flags = xr.Posef(), VALID
        self.profile, self.inputs = "/interaction_profiles/oculus/touch_controller", {}
        self.aims = {"left": (xr.Posef(), VALID), "right": (xr.Posef(), VALID)}
        self.results = {}  # by call, in place of what it would do
        self.calls, self.submitted, self.shakes = [], [], []
        self._paths, self._actions, self._bindings, self._held, self._has_frame = [""], [], {}, 0, False

    def install(self, monkeypatch):
        for name, function in self._wrappers().items():
            monkeypatch.setattr(xr, name, self._noted(name, function))
        for name in [name for name in dir(self) if name.startswith("xr")]:
            monkeypatch.setattr(xr.raw_functions, name, self._noted(name, getattr(self, name)))

    def enter(self, *states):
        self.events.extend(xr.EventDataSessionStateChanged(state=state) for state in states)

    def _noted(self, name, function):
        def call(*arguments):
            self.calls.append(name)
            if isinstance(self.results.get(name), Exception):
                raise self.results[name]
            result = self.results[name] if name in self.results else function(*arguments)
            return Result.SUCCESS if result is None else result

        return call

    def _wrappers(self):
        def made(kind):
            return lambda *_: kind()

        view = SimpleNamespace(recommended_image_rect_width=64, recommended_image_rect_height=48)
        return {
            "enumerate_instance_extension_properties": lambda: [
                SimpleNamespace(extension_name=name) for name in self.extensions
            ],
            "create_instance": made(xr.Instance),
            "get_instance_properties": lambda _: SimpleNamespace(runtime_name=self.name),
            "get_system": lambda *_: 1,
            "get_opengl_graphics_requirements_khr": lambda *_: SimpleNamespace(
                min_api_version_supported=xr.Version(4, 3)
            ),
            "enumerate_view_configuration_views": lambda *_: [view, view],
            "enumerate_environment_blend_modes": lambda *_: [xr.EnvironmentBlendMode.OPAQUE],
            "create_session": made(xr.Session),
            "create_reference_space": made(xr.Space),
            "enumerate_swapchain_formats": lambda _: self.formats,
            "create_swapchain": made(xr.Swapchain),
            "enumerate_swapchain_images": lambda *_: [SimpleNamespace(image=7)],
            "string_to_path": lambda _, text: self._path(text),
            "create_action_set": made(xr.ActionSet),
            "create_action": self._create_action,
            "create_action_space": self._create_action_space,
            "suggest_interaction_profile_bindings": self._suggest,
            "attach_session_action_sets": lambda *_: None,
        }

    def _path(self, text):
        if text not in self._paths:
            self._paths.append(text)
        return self._paths.index(text)

    def _create_action(self, _, info):
        self._actions.append(info.action_name)
        return xr.Action.from_buffer_copy(len(self._actions).to_bytes(8, "little"))

    def _create_action_space(self, _, info):
        space = xr.Space()
        space.side = self._side(info)
        return space

    def _suggest(self, _, suggestion):
        for each in suggestion.suggested_bindings:
            side, _, path = self._paths[each.binding].removeprefix("/user/hand/").partition("/input/")
            self._bindings[self._paths[suggestion.interaction_profile], side, bytes(each.action)] = path

    def _side(self, info):
        return self._paths[info.subaction_path].rpartition("/")[2]

    def _input(self, query, state, rest):
        side = self._side(query)
        path = self._bindings.get((self.profile, side, bytes(query.action)))
        state.is_active, state.current_state = path is not None, self.inputs.get(f"{side}/{path}", rest)

    def xrPollEvent(self, _, buffer):
        assert buffer.type == xr.StructureType.EVENT_DATA_BUFFER
        if not self.events:
            return Result.EVENT_UNAVAILABLE
        event = self.events.popleft()
        self.state = getattr(event, "state", self.state)
        memmove(byref(buffer), byref(event), sizeof(event))
        return None

    def xrBeginSession(self, *_):
        assert self.state == State.READY and not self.is_running
        self.is_running = True

    def xrEndSession(self, _):
        assert self.state == State.STOPPING and self.is_running
        self.is_running = self._has_frame = False

    def xrWaitFrame(self, _, __, frame):
        assert self.is_running
        frame.predicted_display_time = self.time = self.time + 1
        frame.predicted_display_period = self.period
        frame.should_render = self.state in (State.VISIBLE, State.FOCUSED)

    def xrBeginFrame(self, *_):
        had_frame, self._has_frame = self._has_frame, True
        return Result.FRAME_DISCARDED if had_frame else None

    def xrEndFrame(self, _, info):
        assert self._has_frame and info.display_time == self.time
        self._has_frame = False
        layers = [xr.CompositionLayerProjection.from_address(_address(layer)) for layer in info.layers]
        self.submitted.append([tuple(view.pose.position) for layer in layers for view in layer.views])

    def xrAcquireSwapchainImage(self, *_):
        self._held += 1
        assert self._held <= 2

    def xrWaitSwapchainImage(self, *_): ...

    def xrReleaseSwapchainImage(self, *_):
        self._held -= 1
        assert self._held >= 0

    def xrLocateViews(self, _, __, state, ___, ____, views):
        state.view_state_flags = self.head_flags
        for view, x in zip(views, (-0.03, 0.03), strict=True):
            view.pose, view.fov = self.head, xr.Fovf(-0.9, 0.7, 0.8, -0.6)
            view.pose.position.x += x

    def xrLocateSpace(self, space, _, __, location):
        location.pose, location.location_flags = self.aims[space.side]

    def xrSyncActions(self, *_):
        assert self.is_running

    def xrGetCurrentInteractionProfile(self, _, __, state):
        state.interaction_profile = self._path(self.profile)

    def xrGetActionStateFloat(self, _, query, state):
        self._input(query, state, 0)

    def xrGetActionStateVector2f(self, _, query, state):
        self._input(query, state, xr.Vector2f())

    def xrApplyHapticFeedback(self, _, info, header):
        assert self.is_running
        shake = xr.HapticVibration.from_address(_address(header))
        self.shakes.append((self._side(info), shake.amplitude, shake.duration))

    def xrStopHapticFeedback(self, _, info):
        assert self.is_running
        self.shakes.append((self._side(info), 0, 0))

    def xrDestroySession(self, _): ...

    def xrDestroyInstance(self, _): ...


def _address(pointer):
    return int.from_bytes(bytes(pointer), "little")
