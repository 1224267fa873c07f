"""Which input of each controller works each control, and what is printed on it."""

from typing import NamedTuple

SIDES = "right", "left"  # in order of preference


class Input(NamedTuple):
    path: str
    label: str


# By action. Each is the `vr:` control of that name, except `pad`, which has two axes, and `padtouch`.
Layout = dict[str, Input]

_TRIGGER = {"trigger": Input("trigger/value", "Trigger")}
_MENU = {"back": Input("menu/click", "Menu")}
_WITH_STICK = _TRIGGER | {
    "grip": Input("squeeze/value", "Grip"),
    "pad": Input("thumbstick", "Stick"),
    "padclick": Input("thumbstick/click", "Stick click"),
}
_A = {"a": Input("a/click", "A")}
_VIVE = {
    **_TRIGGER,
    **_MENU,
    "grip": Input("squeeze/click", "Grip"),
    "pad": Input("trackpad", "Trackpad"),
    "padtouch": Input("trackpad/touch", "Trackpad"),
    "padclick": Input("trackpad/click", "Trackpad click"),
}
_SIMPLE = {"trigger": Input("select/click", "Select"), **_MENU}

TOUCH = "/interaction_profiles/oculus/touch_controller"
INDEX = "/interaction_profiles/valve/index_controller"
VIVE = "/interaction_profiles/htc/vive_controller"
SIMPLE = "/interaction_profiles/khr/simple_controller"

# Runtimes keep the system buttons for themselves, so a hand with no menu button gives up another to go back.
PROFILES: dict[str, dict[str, Layout]] = {
    TOUCH: {
        "left": _WITH_STICK | _MENU | {"a": Input("x/click", "X"), "b": Input("y/click", "Y")},
        "right": _WITH_STICK | _A | {"back": Input("b/click", "B")},
    },
    INDEX: {
        "left": _WITH_STICK | _A | {"b": Input("b/click", "Left B"), "back": Input("trackpad/force", "Left trackpad")},
        "right": _WITH_STICK | _A | {"back": Input("b/click", "Right B")},
    },
    VIVE: {"left": _VIVE, "right": _VIVE},
    SIMPLE: {"left": _SIMPLE, "right": _SIMPLE},
}

_DIRECTIONS = {"padx-": "left", "padx+": "right", "pady-": "down", "pady+": "up"}


def label(control: str, layouts: list[Layout]) -> str:
    """By the first of the hands that has the control."""
    name = control.removeprefix("vr:")
    for layout in layouts:
        if name in _DIRECTIONS and "pad" in layout:
            return f"{layout['pad'].label} {_DIRECTIONS[name]}"
        if name in ("padx-", "padx+"):
            return f"Roll {_DIRECTIONS[name]}"
        if name in layout:
            return layout[name].label
    return "unbound"
