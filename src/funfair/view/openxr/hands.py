"""Both controllers, and which of them is in use."""

import xr
from xr import raw_functions as raw

from funfair.input import Controls
from funfair.view.openxr.actions import attach_actions
from funfair.view.openxr.hand import Hand
from funfair.view.openxr.profiles import PROFILES, SIDES, TOUCH, label
from funfair.view.openxr.results import check
from funfair.view.openxr.runtime import Runtime
from funfair.view.openxr.seat import Seat
from funfair.view.openxr.session import Session


class Hands:
    def __init__(self, runtime: Runtime, session: Session, controls: Controls) -> None:
        self._session, self._tracking = session, controls.tracking
        action_set, actions = attach_actions(runtime, session)
        self._syncing = xr.ActionsSyncInfo(active_action_sets=[xr.ActiveActionSet(action_set, xr.NULL_PATH)])
        self._profiles = {runtime.path(name): layouts for name, layouts in PROFILES.items()}
        # The one whose trigger was last pulled comes first.
        self._hands = [Hand(side, runtime.path(f"/user/hand/{side}"), session, actions, controls) for side in SIDES]
        self._shaking: Hand | None = None

    @property
    def in_use(self) -> Hand:
        first, second = self._hands
        return second if second.pose and not first.pose else first

    def read(self, time: int, seat: Seat) -> None:
        if check(raw.xrSyncActions(self._session.handle, self._syncing)) == xr.Result.SESSION_NOT_FOCUSED:
            self.release()  # the event that says so is on its way
            return
        if self._session.controllers_changed:
            self._identify()
        for hand in tuple(self._hands):
            hand.locate(time, seat)
            if hand.read_buttons() and hand is not self._hands[0]:
                self._hands.reverse()
        in_use = self.in_use
        for hand in self._hands:
            hand.read_pad(is_pointing=hand is in_use)
        self._tracking.hands = {hand.side: hand.pose for hand in self._hands if hand.pose}

    def release(self) -> None:
        for hand in self._hands:
            hand.release()
        self._tracking.hands = {}

    def rumble(self, strength: float, seconds: float) -> None:
        hand = self.in_use
        if self._shaking and self._shaking is not hand:
            self._shaking.rumble(0, 0)
        hand.rumble(strength, seconds)
        self._shaking = hand if strength > 0 else None

    def label(self, control: str) -> str:
        layouts = [hand.layout for hand in sorted(self._hands, key=lambda hand: hand is not self.in_use) if hand.layout]
        return label(control, layouts or [PROFILES[TOUCH][side] for side in SIDES])

    def _identify(self) -> None:
        self._session.controllers_changed = False
        for hand in self._hands:
            state = xr.InteractionProfileState()
            check(raw.xrGetCurrentInteractionProfile(self._session.handle, hand.path, state))
            hand.set_layout(self._profiles.get(state.interaction_profile, {}).get(hand.side, {}))
