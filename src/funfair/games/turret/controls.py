"""The turret shooter's actions, and the command that they make. Aiming is the kit's pointer."""

from typing import Any

from funfair.input import LOOK, Actions, button

ACTIONS = (
    button("fire", "Fire", "mouse:left", "key:space", "pad:righttrigger", "pad:a", "vr:trigger", "joy:button0"),
    button(
        "next_gun",
        "Next gun",
        *("key:e", "mouse:right", "mouse:wheel_down", "pad:rightshoulder", "vr:padx+", "vr:a", "joy:button1"),
    ),
    button("last_gun", "Previous gun", "key:q", "mouse:wheel_up", "pad:leftshoulder", "vr:padx-", "joy:button2"),
    button("cannon", "Cannon", "key:1", "pad:dpleft"),
    button("beam", "Beam", "key:2", "pad:dpup"),
    button("missiles", "Missiles", "key:3", "pad:dpright"),
    LOOK,
)


def command_from(actions: Actions) -> tuple[Any, ...]:
    tracking = actions.controls.tracking
    chosen = (number for number, gun in enumerate(("cannon", "beam", "missiles"), 1) if actions[gun].pressed)
    return (
        tracking.head.position,
        tracking.pointer.position,
        tracking.pointer.forward,
        actions["fire"].held,
        next(chosen, 0),
        actions["next_gun"].pressed - actions["last_gun"].pressed,
    )
