"""The session's life cycle, which the runtime leads through events."""

from collections.abc import Iterator
from typing import Any

import xr
from xr import raw_functions as raw

from funfair.base.errors import UserError
from funfair.view.openxr.advice import LOST
from funfair.view.openxr.results import check
from funfair.view.openxr.runtime import STEREO, Runtime

_Event, _State = xr.StructureType, xr.SessionState
_SEATED = xr.ReferenceSpaceType.LOCAL


class Session:
    def __init__(self, runtime: Runtime, binding: Any) -> None:
        self._instance = runtime.instance
        try:
            self.handle = xr.create_session(
                self._instance, xr.SessionCreateInfo(system_id=runtime.system, next=binding)
            )
        except xr.GraphicsDeviceInvalidError as error:
            major, minor = runtime.least_opengl
            raise UserError(
                f"The OpenXR runtime cannot use this window's graphics. It needs OpenGL {major}.{minor}, on the card "
                "that the headset is plugged into. With two cards, set Python to run on the faster one."
            ) from error
        self.space = xr.create_reference_space(self.handle, xr.ReferenceSpaceCreateInfo(_SEATED))
        self.is_running = self.is_over = False
        self.controllers_changed = True  # for its reader to clear
        self._space_changes: list[int] = []
        self._state, self._is_worn = _State.IDLE, True
        self._event = xr.EventDataBuffer()

    @property
    def has_player(self) -> bool:
        """Whether someone is in the headset, and the controls are this program's."""
        return self._is_worn and self._state == _State.FOCUSED

    def follow(self) -> Iterator[bool]:
        """Acts on each waiting event, and yields `has_player` after it."""
        while not self.is_over:
            self._event.type = _Event.EVENT_DATA_BUFFER
            if check(raw.xrPollEvent(self._instance, self._event)) == xr.Result.EVENT_UNAVAILABLE:
                return
            self._act()
            yield self.has_player

    def space_has_moved(self, time: int) -> bool:
        """True once for each time that the player recentres through the system."""
        if not self._space_changes or min(self._space_changes) > time:
            return False
        self._space_changes = [later for later in self._space_changes if later > time]
        return True

    def close(self) -> None:
        """Allowed in any state. The spaces and swapchains go with it."""
        self.is_running = False
        raw.xrDestroySession(self.handle)

    def _act(self) -> None:
        event = self._event
        match event._type:  # `type` raises for an event that is newer than pyopenxr
            case _Event.EVENT_DATA_SESSION_STATE_CHANGED:
                self._enter(xr.EventDataSessionStateChanged.from_buffer(event).state)
            case _Event.EVENT_DATA_INSTANCE_LOSS_PENDING:
                raise UserError(LOST)
            case _Event.EVENT_DATA_USER_PRESENCE_CHANGED_EXT:
                self._is_worn = bool(xr.EventDataUserPresenceChangedEXT.from_buffer(event).is_user_present)
            case _Event.EVENT_DATA_INTERACTION_PROFILE_CHANGED | _Event.EVENT_DATA_EVENTS_LOST:
                self.controllers_changed = True
            case _Event.EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING:
                change = xr.EventDataReferenceSpaceChangePending.from_buffer(event)
                if change._reference_space_type == _SEATED:
                    self._space_changes.append(change.change_time)

    def _enter(self, state: xr.SessionState) -> None:
        self._state = state
        match state:
            case _State.READY:
                check(raw.xrBeginSession(self.handle, xr.SessionBeginInfo(STEREO)))
                self.is_running = self._is_worn = True  # a runtime that knows better says so next
            case _State.STOPPING:
                self.is_running = False
                check(raw.xrEndSession(self.handle))
            case _State.EXITING:
                self.is_running, self.is_over = False, True
            case _State.LOSS_PENDING:
                raise UserError(LOST)
