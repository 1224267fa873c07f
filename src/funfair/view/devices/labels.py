"""Short names for controls, as the player sees them printed."""

import re

from panda3d.core import ButtonMap

from funfair.input.names import WHEEL_AXES

_DIRECTIONS = {"x-": "left", "x+": "right", "y-": "down", "y+": "up"}

_KEYS = {
    "escape": "Esc",
    **{f"arrow_{way}": way.capitalize() for way in _DIRECTIONS.values()},
    **{
        f"{side[0].lower()}{key}": f"{side} {cap}"
        for side in ("Left", "Right")
        for key, cap in {"shift": "Shift", "control": "Ctrl", "alt": "Alt", "meta": "Meta"}.items()
    },
}

_COMMON = {
    "mouse:left": "Left click",
    "mouse:right": "Right click",
    "mouse:middle": "Middle click",
    "mouse:back": "Mouse 4",
    "mouse:forward": "Mouse 5",
    "wheel:throttle": "Accelerator",
    "wheel:brake": "Brake pedal",
    **{f"{axis}{half}": f"Wheel {way}" for axis in WHEEL_AXES for half, way in (("-", "left"), ("+", "right"))},
    **{f"mouse:{half}": f"Mouse {way}" for half, way in _DIRECTIONS.items()},
    **{f"pad:dp{way}": f"D-pad {way}" for way in _DIRECTIONS.values()},
    **{f"pad:left{half}": f"Left stick {way}" for half, way in _DIRECTIONS.items()},
    **{f"pad:right{half}": f"Right stick {way}" for half, way in _DIRECTIONS.items()},
}

_FAMILIES = ("xbox", "playstation", "nintendo")
# SDL names a Nintendo pad's face buttons by their letters, not by where an Xbox pad has them.
_PAD_BUTTONS = {
    "pad:a": ("A", "Cross", "A"),
    "pad:b": ("B", "Circle", "B"),
    "pad:x": ("X", "Square", "X"),
    "pad:y": ("Y", "Triangle", "Y"),
    "pad:back": ("Back", "Share", "Minus"),
    "pad:start": ("Start", "Options", "Plus"),
    "pad:leftshoulder": ("LB", "L1", "L"),
    "pad:rightshoulder": ("RB", "R1", "R"),
    "pad:lefttrigger": ("LT", "L2", "ZL"),
    "pad:righttrigger": ("RT", "R2", "ZR"),
    "pad:leftstick": ("LS", "L3", "LS"),
    "pad:rightstick": ("RS", "R3", "RS"),
}


def label(control: str, layout: ButtonMap | None, family: str) -> str:
    prefix, _, name = control.partition(":")
    if prefix == "key":
        return _key_label(name, layout)
    if control in _PAD_BUTTONS:
        return _PAD_BUTTONS[control][_FAMILIES.index(family)]
    if control in _COMMON:
        return _COMMON[control]
    if numbered := re.fullmatch(r"joy:([a-z]+)(\d{1,4})(.*)", control):
        part, number, way = numbered.groups()
        # Wheels and system control panels count from 1.
        return f"{part.capitalize()} {int(number) + 1} {way}".rstrip()
    return (name or control).replace("_", " ").capitalize()


def _key_label(name: str, layout: ButtonMap | None) -> str:
    # Only the keys that type something move between layouts, and those have names of one character.
    if len(name) == 1:
        cap = (layout and name.isascii() and layout.get_mapped_button_label(name)) or name
        return cap.upper() if len(cap.upper()) == 1 else cap  # the capital of ß is SS
    return _KEYS.get(name) or name.replace("_", " ").title()
