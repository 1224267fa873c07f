"""The stick that most games want, on every kind of device."""

from funfair.input.action import stick

MOVE = stick(
    "move",
    "Move",
    left=("Left", "key:a", "key:arrow_left", "pad:leftx-", "pad:dpleft", "vr:padx-", "joy:axis0-", "joy:hat0left"),
    right=("Right", "key:d", "key:arrow_right", "pad:leftx+", "pad:dpright", "vr:padx+", "joy:axis0+", "joy:hat0right"),
    down=("Down", "key:s", "key:arrow_down", "pad:lefty-", "pad:dpdown", "vr:pady-", "joy:hat0down"),
    up=("Up", "key:w", "key:arrow_up", "pad:lefty+", "pad:dpup", "vr:pady+", "joy:hat0up"),
)
