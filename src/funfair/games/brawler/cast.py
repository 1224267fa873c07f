"""Everyone who fights, and all their moves, numbered as Seen numbers them."""

from collections.abc import Sequence
from pathlib import Path

from funfair.games.brawler.characters import BUTTONS, STANCES, Armoury, Character, read_armoury, read_character
from funfair.sim.datafile import read_file
from funfair.systems.moves import chart

DATA = Path(__file__).with_name("data")
FIGHTERS = ("suzu", "bram", "rook", "wen")
ENEMIES = ("scrapper", "razor", "slugger", "tumbler", "bouncer", "gunner", "warder", "husk")
BOSSES = ("velour", "nine", "crake")


class Cast:
    def __init__(self, ids: Sequence[str], characters: Sequence[Character], armoury: Armoury) -> None:
        self.ids, self.characters, self.armoury = tuple(ids), tuple(characters), armoury
        sets = [*(character.moves for character in characters), armoury.moves]
        self.moves = tuple(move for moves in sets for move in moves)
        self.chart = chart(sets, STANCES, BUTTONS)

    def move_number(self, character: int, name: str) -> int:
        """One of a character's own moves, or else one that all share."""
        return {**self.chart.numbers[-1], **self.chart.numbers[character]}[name]


def _load() -> Cast:
    ids = (*FIGHTERS, *ENEMIES, *BOSSES)
    characters = [read_file(DATA / "characters" / f"{name}.toml", read_character) for name in ids]
    return Cast(ids, characters, read_file(DATA / "weapons.toml", read_armoury))


CAST = _load()
