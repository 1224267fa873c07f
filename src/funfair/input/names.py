"""What a control's name, such as "key:w" or "pad:leftx-", says about it."""

POINTER_AXES = ("mouse:x-", "mouse:x+", "mouse:y-", "mouse:y+")
# A calibrated wheel gives all three at once. They are full at its stop, at a quarter turn, and at a flick for menus.
WHEEL_AXES = ("wheel:steer", "wheel:turn", "wheel:flick")

# Thumb sticks are short and sloppy. A wheel or a pedal with as much slack would feel broken.
THUMB_STICK_DEAD_ZONE = 0.15
FINE_DEAD_ZONE = 0.06
TOUCHPAD_UP_DEAD_ZONE = 0.35  # a thumb that sweeps sideways strays up and down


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
