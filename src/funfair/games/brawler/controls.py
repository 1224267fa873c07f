"""The brawler's actions, and the command that they make."""

from typing import Any

from funfair.input import Actions, button, stick

ACTIONS = (
    stick(
        "move",
        "Move",
        left=("Left", "key:a", "pad:leftx-", "pad:dpleft", "vr:padx-", "joy:axis0-", "joy:hat0left"),
        right=("Right", "key:d", "pad:leftx+", "pad:dpright", "vr:padx+", "joy:axis0+", "joy:hat0right"),
        down=("Nearer", "key:s", "pad:lefty-", "pad:dpdown", "vr:pady-", "joy:hat0down"),
        up=("Further", "key:w", "pad:lefty+", "pad:dpup", "vr:pady+", "joy:hat0up"),
    ),
    button("punch", "Punch", "key:f", "pad:x", "vr:trigger", "joy:button2"),
    button("kick", "Kick", "key:g", "pad:b", "vr:a", "joy:button1"),
    button("jump", "Jump", "key:space", "pad:a", "vr:padclick", "joy:button0"),
    button("block", "Block", "key:lshift", "pad:rightshoulder", "pad:righttrigger", "vr:grip", "joy:button3"),
)

SECOND_KEYBOARD = {
    "move.left": ("key:arrow_left",),
    "move.right": ("key:arrow_right",),
    "move.down": ("key:arrow_down",),
    "move.up": ("key:arrow_up",),
    "punch": ("key:,",),
    "kick": ("key:.",),
    "jump": ("key:/",),
    "block": ("key:m", "key:rshift"),
}


def command_from(actions: Actions) -> tuple[Any, ...]:
    x, y = actions["move"].xy
    buttons = [actions[name].held for name in ("punch", "kick", "jump", "block")]
    return round(127 * x), round(127 * y), *buttons, any(buttons), all(buttons)
