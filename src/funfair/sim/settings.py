"""The player's settings, shared by every game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from funfair.base.files import folder
from funfair.sim.store import Store
from funfair.sim.wheel_profile import WheelProfile

Quality = Literal["auto", "low", "medium", "high"]
Volume = Annotated[float, Meta(ge=0, le=1)]
Gain = Annotated[float, Meta(ge=0.5, le=1.5)]


class Settings(Struct):
    quality: Quality = "auto"
    fullscreen: bool = False
    brightness: Gain = 1.0
    contrast: Gain = 1.0
    camera_motion: bool = True  # shake and changes of the field of view
    look_speed: Annotated[float, Meta(ge=0.2, le=3)] = 1.0  # of a camera that a mouse or a stick turns
    invert_look: bool = False
    master_volume: Volume = 0.8
    music_volume: Volume = 0.6
    effects_volume: Volume = 0.9
    rumble: bool = True
    name: str = ""  # online
    room: str = ""  # the invite of the last one joined
    room_tokens: dict[str, str] = {}  # by pin, the secret by which each of the last few servers knows this player
    lobbies: list[str] = []  # their addresses
    secret: str = ""  # from which comes the key that marks this player's runs on each
    cameras: dict[str, str] = {}  # by game
    bindings: dict[str, dict[str, list[str]]] = {}  # by game, then by slot
    wheels: dict[str, WheelProfile] = {}  # by device


def open_settings() -> Store[Settings]:
    return Store(folder("config") / "settings.json", "settings", Settings)
