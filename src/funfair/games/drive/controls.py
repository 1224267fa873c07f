"""The driver's actions, and the command that they make."""

from funfair.input import Actions, axis, button

FULL = 32_767  # a command's steering or pedal, pushed all the way. A wheel needs far finer steps than a pad

ACTIONS = (
    axis(
        "steer",
        "Steer",
        negative=("Steer left", "key:a", "key:arrow_left", "pad:leftx-", "pad:dpleft", "joy:axis0-", "vr:padx-"),
        positive=("Steer right", "key:d", "key:arrow_right", "pad:leftx+", "pad:dpright", "joy:axis0+", "vr:padx+"),
    ),
    button("throttle", "Accelerate", "key:w", "key:arrow_up", "pad:righttrigger", "vr:trigger"),
    button("brake", "Brake", "key:s", "key:arrow_down", "pad:lefttrigger", "vr:grip", "vr:pady-"),
    button("reverse", "Reverse", "key:r", "pad:x", "joy:button1", "vr:b"),
    button(
        "confirm", "Continue", "key:space", "key:enter", "mouse:left", "pad:a", "joy:button0", "vr:a", "vr:padclick"
    ),
)


def command_from(actions: Actions) -> tuple[int, int, int, bool, bool, bool]:
    steer, throttle, brake = (round(FULL * actions[name].value) for name in ("steer", "throttle", "brake"))
    return steer, throttle, brake, actions["reverse"].held, actions.controls.in_use == "joy", actions["confirm"].held
