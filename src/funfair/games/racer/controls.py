"""The racer's actions, and the command that they make."""

from funfair.input import Actions, axis, button

FULL = 127  # a command's steering, throttle or brake, pushed all the way

_LEFT = "key:a", "key:arrow_left", "pad:leftx-", "pad:dpleft", "wheel:turn-", "joy:axis0-", "vr:padx-"
_RIGHT = "key:d", "key:arrow_right", "pad:leftx+", "pad:dpright", "wheel:turn+", "joy:axis0+", "vr:padx+"

ACTIONS = (
    axis(
        "steer",
        "Steer",
        negative=("Steer left", *_LEFT),
        positive=("Steer right", *_RIGHT),
    ),
    # Apart from "steer", so that a parked mouse never fights the keys: it steers only while it drives.
    axis("mouse_steer", "Mouse steering", ("Mouse steer left", "mouse:x-"), ("Mouse steer right", "mouse:x+")),
    button("mouse_drive", "Thrust, steered by mouse", "mouse:left"),
    button(
        "throttle", "Thrust", "key:w", "key:arrow_up", "pad:righttrigger", "wheel:throttle", "joy:button0", "vr:trigger"
    ),
    button(
        "brake",
        "Brake and reverse",
        *("key:s", "key:arrow_down", "pad:lefttrigger", "wheel:brake", "joy:button1", "vr:pady-"),
    ),
    button("boost", "Boost", "key:space", "key:lshift", "mouse:right", "pad:a", "joy:button2", "vr:padclick", "vr:a"),
    button("fire", "Use weapon", "key:e", "key:enter", "mouse:wheel_up", "pad:x", "joy:button3", "vr:pady+", "vr:grip"),
    button("camera", "Change camera", "key:c", "mouse:wheel_down", "pad:y", "joy:button4"),
)

_MOUSE_GAIN = 2.0


def command_from(actions: Actions) -> tuple[int, int, int, bool, bool]:
    by_mouse = actions["mouse_drive"].value
    steer = actions["steer"].value + _MOUSE_GAIN * actions["mouse_steer"].value * by_mouse
    return (
        round(FULL * min(max(steer, -1), 1)),
        round(FULL * max(actions["throttle"].value, by_mouse)),
        round(FULL * actions["brake"].value),
        actions["boost"].held,
        actions["fire"].pressed,
    )
