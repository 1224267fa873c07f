"""The driver's actions, and the command that they make."""

from funfair.input import Actions, axis, button, stick

FULL = 32_767  # a command's steering or pedal, pushed all the way. A wheel needs far finer steps than a pad

ACTIONS = (
    axis(
        "steer",
        "Steer",
        negative=("Steer left", "key:a", "key:arrow_left", "pad:leftx-", "wheel:steer-", "joy:axis0-", "vr:padx-"),
        positive=("Steer right", "key:d", "key:arrow_right", "pad:leftx+", "wheel:steer+", "joy:axis0+", "vr:padx+"),
    ),
    button(
        "throttle",
        "Accelerate",
        "key:w",
        "key:arrow_up",
        "pad:righttrigger",
        "wheel:throttle",
        "joy:button5",
        "vr:trigger",
    ),
    button(
        "brake",
        "Brake",
        "key:s",
        "key:arrow_down",
        "pad:lefttrigger",
        "wheel:brake",
        "joy:button4",
        "vr:pady-",
        "vr:grip",
    ),
    button("reverse", "Reverse", "key:r", "pad:x", "joy:button1", "vr:padclick"),
    button("confirm", "Continue", "key:space", "key:enter", "mouse:left", "pad:a", "joy:button0", "vr:trigger"),
    # "mouse_steer" is apart from "steer", so that a parked mouse never fights the keys: it steers only while it drives.
    axis("mouse_steer", "Mouse steering", ("Mouse steer left", "mouse:x-"), ("Mouse steer right", "mouse:x+")),
    button("mouse_drive", "Accelerate, steered by mouse", "mouse:left"),
    button("mouse_brake", "Brake, steered by mouse", "mouse:right"),
    # The rest are the view's, and never reach the rules.
    stick(
        "look",
        "Look round",
        left=("Look left", "key:q", "pad:rightx-", "joy:hat0left"),
        right=("Look right", "key:e", "pad:rightx+", "joy:hat0right"),
        down=("Look down", "pad:righty-"),
        up=("Look up", "pad:righty+"),
    ),
    button("phone", "Look at the phone", "key:f", "pad:b", "joy:button6", "joy:hat0down"),
    button("radio_next", "Next song", "key:n", "mouse:wheel_down", "pad:dpright", "joy:button3", "vr:pady+", "vr:a"),
    button("radio_off", "Radio on or off", "key:m", "mouse:wheel_up", "pad:dpleft", "joy:button2"),
    button("camera", "Change camera", "key:c", "pad:y", "joy:hat0up"),
)


def command_from(actions: Actions) -> tuple[int, int, int, bool, bool, bool]:
    by_mouse = actions["mouse_drive"].value, actions["mouse_brake"].value
    steer = min(max(actions["steer"].value + actions["mouse_steer"].value * max(by_mouse), -1), 1)
    throttle, brake = max(actions["throttle"].value, by_mouse[0]), max(actions["brake"].value, by_mouse[1])
    pushes = round(FULL * steer), round(FULL * throttle), round(FULL * brake)
    return *pushes, actions["reverse"].held, actions.by_wheel, actions["confirm"].held
