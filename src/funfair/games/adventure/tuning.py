"""How the hero and her foes move and fight: data/tuning.toml."""

from functools import cache
from typing import Annotated

import numpy as np
from msgspec import Meta, field

from funfair.games.adventure import DATA
from funfair.sim.datafile import FieldError, Table, parse_data, read_file
from funfair.systems.character import Build, Movement
from funfair.systems.hitboxes import BOX_FIELDS, Frame, HitBox, check_boxes
from funfair.systems.moves import Move, chart, check_moves
from funfair.systems.rewind import Recall

STANCES, BUTTONS = ("ground", "air"), ("attack",)

_Amount = Annotated[float, Meta(ge=0, le=100)]
_Seconds = Annotated[float, Meta(ge=0, le=600)]


class Volley(Table, frozen=True):
    frame: Frame
    speed: Annotated[float, Meta(gt=0, le=30)]
    count: Annotated[int, Meta(ge=1, le=9)] = 1
    spread: _Amount = 0.0  # degrees between neighbours


class Attack(Move, frozen=True, kw_only=True):
    damage: Annotated[int, Meta(ge=0, le=1000)]
    boxes: tuple[HitBox, ...] = ()
    volley: Volley | None = None
    shove: _Amount = 5.0  # the speed that it gives its victim
    lunge: tuple[Frame, Frame, _Amount] = (0, 0, 0.0)  # from and to these frames, forward at this speed
    dive: _Amount = 0.0  # downward speed, from its first box on
    breaks_guard: bool = False
    range: tuple[_Amount, _Amount] = (0.0, 2.0)  # from which a foe starts it

    @property
    def first(self) -> int:
        """The frame that ends its wind-up."""
        return self.volley.frame if self.volley else self.boxes[0].frames[0]

    @property
    def last(self) -> int:
        return self.volley.frame if self.volley else self.boxes[-1].frames[1]


class Kind(Table, frozen=True):
    name: str
    build: Build
    health: Annotated[int, Meta(ge=1, le=100_000)]
    speed: Annotated[float, Meta(ge=0, le=20)]
    turn_rate: Annotated[float, Meta(gt=0, le=3600)]
    keeps: _Amount  # the distance that it likes
    rest: tuple[_Seconds, _Seconds]  # between attacks, at least and at most
    moves: Annotated[tuple[Attack, ...], Meta(min_length=1, max_length=16)]
    heavy: bool = False  # blows neither stop nor shift it
    guards: bool = False  # its front, except while it attacks
    boss: bool = False


class Perk(Table, frozen=True):
    """Factors, for as long as an item is worn."""

    power: _Amount = 1.0
    harm: _Amount = 1.0
    drain: _Amount = 1.0


class TuningFile(Table, frozen=True):
    moves: Annotated[tuple[Attack, ...], Meta(min_length=1, max_length=16)]
    foes: dict[str, Kind]
    perks: dict[str, Perk] = field(default_factory=dict)
    movement: Movement = Movement()
    rewind: Recall = Recall()
    regrow_seconds: _Seconds = 120.0
    soak_damage: _Amount = 8.0


class Tuning:
    def __init__(self, content: TuningFile) -> None:
        self.file, self.foes = content, content.foes
        sets = [content.moves, *(kind.moves for kind in content.foes.values())]
        self.attacks = tuple(attack for moves in sets for attack in moves)
        self.chart = chart(sets, STANCES, BUTTONS)
        self.boxes = [np.array([box.row() for box in attack.boxes], list(BOX_FIELDS)) for attack in self.attacks]
        self.moves_of = {name: [*own.values()] for name, own in zip(self.foes, self.chart.numbers[1:], strict=True)}


def read_tuning(text: str, origin: str) -> Tuning:
    content = parse_data(text, origin, "adventure-tuning", TuningFile)
    for owner, moves in {"": content.moves, **{f"foes.{id}.": kind.moves for id, kind in content.foes.items()}}.items():
        try:
            _check(moves)
        except FieldError as error:
            raise FieldError(owner + error.field, error.problem, origin) from None
    return Tuning(content)


@cache
def own_tuning() -> Tuning:
    return read_file(DATA / "tuning.toml", read_tuning)


def _check(moves: tuple[Attack, ...]) -> None:
    check_moves(moves, STANCES, BUTTONS, "")
    for number, move in enumerate(moves, 1):
        check_boxes(move.boxes, move.frames, f"moves[{number}].boxes", "")
        if bool(move.boxes) == bool(move.volley) or move.last >= move.frames:
            raise FieldError(f"moves[{number}]", "give it either `boxes` or a `volley`, within its frames.")
