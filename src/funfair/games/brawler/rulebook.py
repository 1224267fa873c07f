"""All the numbers that stay fixed through a match, as one record that a kernel can read."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from funfair.base.arrays import Records
from funfair.games.brawler.cast import CAST
from funfair.games.brawler.characters import LONGEST_PATTERN, MOST_HITS, MOST_PHASES, Character, Hit, Move, Shot
from funfair.games.brawler.state import BLAST_RADIUS, Kind
from funfair.sim.datafile import numbers_of
from funfair.systems.hitboxes import BOX_FIELDS
from funfair.systems.moves import NO_MOVE


class Difficulty(NamedTuple):
    toughness: float  # this and the next two multiply something of the enemies'
    harm: float
    tempo: float
    attackers: int  # on one player at once
    continues: int


DIFFICULTIES = {
    "easy": Difficulty(0.8, 0.6, 0.75, 1, 5),
    "normal": Difficulty(1.0, 1.0, 1.0, 2, 2),
    "hard": Difficulty(1.2, 1.35, 1.35, 3, 1),
}
THROWN = Kind.NONE.value  # the row of `shots` for a thrown weapon or body

_EFFECTS = ("damage", "stun", "stop", "push", "lift", "breaks", "grabs")
_HIT = np.dtype([*BOX_FIELDS, *zip(_EFFECTS, ("i8", "i8", "i8", "f8", "f8", "?", "?"), strict=True)], align=True)
_SHOT = np.dtype([("speed", "f8"), ("height", "f8"), ("ticks", "i8"), ("hit", "i8")])
_WEAPON = np.dtype([("move", "i8"), ("enemy_move", "i8"), ("uses", "i8")])


def kind_named(name: str | None) -> int:
    return Kind[(name or "none").upper()].value


def write_book(difficulty: Difficulty, *, versus: bool, practice: bool) -> Records:
    book = _book().copy()
    book["harm"], book["tempo"], book["attackers"] = difficulty.harm, difficulty.tempo, difficulty.attackers
    book["versus"], book["practice"] = versus, practice
    return book


@cache  # given a dtype that is only equal to one it knows, Numba compares them field by field on every call
def _book() -> Records:
    shared, hits = CAST.chart.numbers[-1], [hit for move in CAST.moves for hit in move.hits]
    shots, weapons = np.zeros(len(Kind), _SHOT), np.zeros(len(Kind), _WEAPON)
    for name, shot in CAST.armoury.shots.items():
        shots[THROWN if name == "thrown" else kind_named(name)] = shot.speed, shot.height, shot.ticks, len(hits)
        hits.append(_hit_of(shot))
    for arm, weapon in CAST.armoury.weapons.items():
        weapons[kind_named(arm)] = shared[weapon.move], shared[weapon.enemy_move], weapon.uses
    firsts = np.cumsum([0, *(len(move.hits) for move in CAST.moves)]).tolist()
    tables = {
        "characters": _joined(numbers_of(CAST.characters), [*map(_habits, CAST.characters, CAST.chart.numbers)]),
        "moves": _joined(CAST.chart.moves, [*map(_traits, CAST.moves, firsts)]),
        "hits": np.array([(*hit.row(), *(getattr(hit, name) for name in _EFFECTS)) for hit in hits], _HIT),
        "openers": CAST.chart.openers,
        "shots": shots,
        "weapons": weapons,
    }
    terms = {"harm": 1.0, "tempo": 1.0, "attackers": 1, "versus": False, "practice": False}
    return _joined(None, [tables | terms | {name: shared[name] for name in ("pick_up", "hurl")}])


def _hit_of(shot: Shot) -> Hit:
    reach = (-0.3, 0.3) if shot.speed else (-BLAST_RADIUS, BLAST_RADIUS)
    height = (-0.25, 0.25) if shot.speed else (-1.0, 2.0)
    push = 4.5 if shot.lift else 1.5
    box: dict[str, Any] = {"frames": (0, 0), "reach": reach, "height": height, "depth": shot.depth}
    return Hit(**box, limb="weapon", damage=shot.damage, push=push, lift=shot.lift, breaks=shot.height < 0.8)


def _habits(character: Character, numbers: Any) -> dict[str, Any]:
    patterns, lengths = np.zeros((MOST_PHASES, LONGEST_PATTERN), np.int64), np.ones(MOST_PHASES, np.int64)
    for phase, pattern in enumerate(character.patterns):
        patterns[phase, : len(pattern)], lengths[phase] = [numbers[name] for name in pattern], len(pattern)
    return {
        "patterns": patterns,
        "lengths": lengths,
        "phases": max(len(character.patterns), 1),
        "counter": numbers.get(character.counter, NO_MOVE),
        "is_boss": character.role == "boss",
    }


def _traits(move: Move, first_hit: int) -> dict[str, Any]:
    spans = {"lunge": move.lunge[:2], "safe": move.safe or (0, -1), "armour": move.armour or (0, -1)}
    return {
        **{f"{name}_{end}": span[place] for name, span in spans.items() for place, end in enumerate(("from", "to"))},
        **{name: getattr(move, name) for name in ("leap", "steers", "cost", "range")},
        "speed": move.lunge[2],
        "first_hit": first_hit,
        "end_hit": first_hit + len(move.hits),
        "in_air": "air" in move.opens,
        "holds": "hold" in move.opens,
        "carry": np.array(move.carry or (0.0, 0.0)),
        "carries": move.carry is not None,
        "shot": kind_named(move.shot),
        "shot_frames": np.array([*move.shot_frames, *[-1] * MOST_HITS][:MOST_HITS]),
    }


def _joined(base: Records, extras: list[dict[str, Any]]) -> Records:
    """A record array with the fields of `base`, and one more for each key of the extras."""
    columns = {name: base[name] for name in (() if base is None else base.dtype.names)}
    columns |= {name: np.array([extra[name] for extra in extras]) for name in extras[0]}
    layout = np.dtype([(name, column.dtype, column.shape[1:]) for name, column in columns.items()], align=True)
    rows = np.zeros(len(extras), layout)
    for name, column in columns.items():
        rows[name] = column
    return rows
