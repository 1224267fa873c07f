"""A third-person character, and the world of land and solids that it moves through. It needs no window."""

from funfair.systems.character.body import DOINGS, Body, Movement, read_movement
from funfair.systems.character.ground import Ground
from funfair.systems.character.motion import Character
from funfair.systems.character.solids import Place, Point, Solid, Travels
from funfair.systems.character.space import Hit
from funfair.systems.character.walking import Build, Walker
from funfair.systems.character.world import World

__all__ = [
    "DOINGS",
    "Body",
    "Build",
    "Character",
    "Ground",
    "Hit",
    "Movement",
    "Place",
    "Point",
    "Solid",
    "Travels",
    "Walker",
    "World",
    "read_movement",
]
