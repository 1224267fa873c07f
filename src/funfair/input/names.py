"""What a control's name, such as "key:w" or "pad:leftx-", says about it."""

import re

from funfair.base.errors import suggest

POINTER_AXES = ("mouse:x-", "mouse:x+", "mouse:y-", "mouse:y+")
# A calibrated wheel gives all three at once. They are full at its stop, at a quarter turn, and at a flick for menus.
WHEEL_AXES = ("wheel:steer", "wheel:turn", "wheel:flick")

# Thumb sticks are short and sloppy. A wheel or a pedal with as much slack would feel broken.
THUMB_STICK_DEAD_ZONE = 0.15
FINE_DEAD_ZONE = 0.06
TOUCHPAD_UP_DEAD_ZONE = 0.35  # a thumb that sweeps sideways strays up and down

# A name that ends in ± is two controls.
_NAMES = {
    "key": "space enter escape tab backspace insert delete home end page_up page_down arrow_left arrow_right arrow_up "
    "arrow_down lshift rshift lcontrol rcontrol lalt ralt lmeta rmeta menu caps_lock num_lock scroll_lock "
    "print_screen pause help shift_lock",
    "mouse": "left right middle back forward wheel_up wheel_down x± y±",
    "pad": "a b x y back start leftshoulder rightshoulder leftstick rightstick dpup dpdown dpleft dpright "
    "lefttrigger righttrigger leftx± lefty± rightx± righty±",
    "wheel": "steer± turn± flick± throttle brake",
    "vr": "trigger grip back a b padclick padx± pady±",
}
_NAMED = [
    f"{prefix}:{name.replace('±', half)}"
    for prefix, names in _NAMES.items()
    for name in names.split()
    for half in ("-+" if "±" in name else "-")
]
_NUMBERED = re.compile(r"key:([^A-Z ]|f\d\d?)|joy:(button\d+|axis\d+[-+]|hat\d+(up|down|left|right))")


def check_control(control: str) -> None:
    """An action bound to a misspelt name would never be pressed."""
    if control not in _NAMED and not _NUMBERED.fullmatch(control):
        near = [*_NAMED, "joy:button0", "joy:axis0+", "joy:hat0up", f"key:{control[-1:].lower()}"]
        raise ValueError(f"There is no control '{control}'. {suggest(control, near)}")


def kind_of(control: str) -> str:
    """The kind of device that has this control: "keyboard" with the mouse, "joy" with wheels, else its prefix."""
    prefix = control.partition(":")[0]
    return "keyboard" if prefix in ("key", "mouse") else "joy" if prefix == "wheel" else prefix


def owner_of(device: str) -> str:
    """The same for devices that one person holds, such as "vr-left" and "vr-right"."""
    return device.partition("-")[0]


def is_wheel_axis(control: str) -> bool:
    return control.startswith(WHEEL_AXES)


def dead_zone_of(control: str) -> float:
    """How far the control may stray while nobody touches it."""
    if control.startswith(("key:", "wheel:")):  # "key:-" is no axis, and calibration has taken up a wheel's slack
        return 0.0
    if control.startswith("vr:pad") and control.endswith(("-", "+")):
        return THUMB_STICK_DEAD_ZONE if control.startswith("vr:padx") else TOUCHPAD_UP_DEAD_ZONE
    if control.endswith(("-", "+")):
        return THUMB_STICK_DEAD_ZONE if control.startswith("pad:") else FINE_DEAD_ZONE
    return FINE_DEAD_ZONE if control.endswith("trigger") else 0.0
