"""Tells the runtime which actions there are, and where on each kind of controller they belong."""

from contextlib import suppress

import xr

from funfair.view.openxr.profiles import PROFILES, SIDES
from funfair.view.openxr.runtime import Runtime
from funfair.view.openxr.session import Session

_Kind = xr.ActionType
# A runtime gives a switch as 0 or 1, so one call reads them all. The titles show in its own rebinding screen.
LEVELS = {
    "trigger": "Trigger",
    "grip": "Grip",
    "back": "Back",
    "a": "First button",
    "b": "Second button",
    "padclick": "Stick or touchpad click",
}
_ACTIONS = {name: (title, _Kind.FLOAT_INPUT) for name, title in LEVELS.items()} | {
    "pad": ("Stick or touchpad", _Kind.VECTOR2F_INPUT),
    "padtouch": ("Touchpad touch", _Kind.FLOAT_INPUT),
    "aim": ("Aim", _Kind.POSE_INPUT),
    "rumble": ("Rumble", _Kind.VIBRATION_OUTPUT),
}


def attach_actions(runtime: Runtime, session: Session) -> tuple[xr.ActionSet, dict[str, xr.Action]]:
    action_set = xr.create_action_set(runtime.instance, xr.ActionSetCreateInfo("funfair", "Funfair"))
    hands = [runtime.path(f"/user/hand/{side}") for side in SIDES]
    actions = {
        name: xr.create_action(
            action_set, xr.ActionCreateInfo(name, kind, subaction_paths=hands, localized_action_name=title)
        )
        for name, (title, kind) in _ACTIONS.items()
    }
    for profile, layouts in PROFILES.items():
        bindings = []
        for side, layout in layouts.items():
            paths = {name: f"input/{each.path}" for name, each in layout.items()}
            for name, path in (paths | {"aim": "input/aim/pose", "rumble": "output/haptic"}).items():
                bindings.append(xr.ActionSuggestedBinding(actions[name], runtime.path(f"/user/hand/{side}/{path}")))
        suggestion = xr.InteractionProfileSuggestedBinding(runtime.path(profile), suggested_bindings=bindings)
        with suppress(xr.PathUnsupportedError):  # a runtime that lacks one profile can still serve the others
            xr.suggest_interaction_profile_bindings(runtime.instance, suggestion)
    xr.attach_session_action_sets(session.handle, xr.SessionActionSetsAttachInfo(action_sets=[action_set]))
    return action_set, actions
