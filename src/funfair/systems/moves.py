"""Moves as frame data, with buffered presses and cancel windows. A frame is one tick."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

import numpy as np
from msgspec import Meta, field

from funfair.base.arrays import Ints, Record, Records
from funfair.base.errors import suggest
from funfair.base.jit import inlined
from funfair.sim.datafile import FieldError, Table
from funfair.systems.hitboxes import Frame

NO_MOVE = NO_BUTTON = -1
BUFFER = 12  # frames for which a press waits for its chance

# Add these to the record of whoever makes moves.
MOVER_FIELDS = (
    ("frame", "f4"),  # of the move, from 0. It is whole, but a float lets a client run it on between snapshots
    ("move", "i2"),  # a row of the chart, or NO_MOVE
    ("wish", "i1"),  # the button that was pressed last,
    ("wish_left", "u1"),  # and for how many more frames it counts
)


class Move(Table, frozen=True, kw_only=True):
    """Subclass it to say what a move does."""

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    frames: Annotated[int, Meta(ge=1, le=600)]
    opens: dict[str, str] = field(default_factory=dict)  # by stance, the button that starts it
    cancel: tuple[Frame, Frame] | None = None  # the first and last frames on which another move may cut in
    then: dict[str, str] = field(default_factory=dict)  # by button, the move that does


class Chart(NamedTuple):
    """Several sets of moves, numbered straight through, for a kernel to read."""

    moves: Records  # `frames`, `cancel_start`, `cancel_end`, and `then` by button
    openers: Ints  # by set, stance and button
    numbers: Sequence[Mapping[str, int]]  # by set, then by name


def check_moves(moves: Sequence[Move], stances: Sequence[str], buttons: Sequence[str], origin: str) -> None:
    """Errors call the list `moves`."""
    names, opened = [move.name for move in moves], set()
    for number, move in enumerate(moves, 1):
        place = f"moves[{number}]"
        if move.name in names[: number - 1]:
            raise FieldError(f"{place}.name", f"there is already a move called '{move.name}'.", origin)
        for stance, button in move.opens.items():
            check_name(stance, stances, f"{place}.opens", origin)
            check_name(button, buttons, f"{place}.opens.{stance}", origin)
            if (stance, button) in opened:
                raise FieldError(f"{place}.opens.{stance}", f"'{button}' already opens another move here.", origin)
            opened.add((stance, button))
        for button, name in move.then.items():
            check_name(button, buttons, f"{place}.then", origin)
            check_name(name, names, f"{place}.then.{button}", origin)
        if move.then and not move.cancel:
            raise FieldError(f"{place}.cancel", "missing. `then` needs a line `cancel = [first, last]`.", origin)
        if move.cancel and not move.cancel[0] <= move.cancel[1] < move.frames:
            raise FieldError(f"{place}.cancel", f"expected a first and a last frame under {move.frames}.", origin)


def check_name(name: str, known: Sequence[str], place: str, origin: str) -> None:
    if name not in known:
        raise FieldError(place, f"'{name}' is not known. {suggest(name, known)}", origin)


def chart(sets: Sequence[Sequence[Move]], stances: Sequence[str], buttons: Sequence[str]) -> Chart:
    """Each set is one character's, and has passed `check_moves`."""
    layout: list[Any] = [("frames", "i8"), ("cancel_start", "i8"), ("cancel_end", "i8"), ("then", "i8", len(buttons))]
    openers = np.full((len(sets), len(stances), len(buttons)), NO_MOVE)
    rows: list[tuple[Any, ...]] = []
    numbers = []
    for owner, moves in enumerate(sets):
        own = {move.name: number for number, move in enumerate(moves, len(rows))}
        numbers.append(own)
        for move in moves:
            first, last = move.cancel or (0, -1)
            rows.append((move.frames, first, last + 1, [own.get(move.then.get(b, ""), NO_MOVE) for b in buttons]))
            for stance, button in move.opens.items():
                openers[owner, stances.index(stance), buttons.index(button)] = own[move.name]
    return Chart(np.array(rows, layout), openers, numbers)


@inlined
def press(mover: Record, button: int) -> None:
    mover["wish"], mover["wish_left"] = button, BUFFER


@inlined
def wished(mover: Record) -> int:
    """The button that is waiting, or NO_BUTTON."""
    return int(mover["wish"]) if mover["wish_left"] else NO_BUTTON


@inlined
def may_cancel(mover: Record, moves: Records) -> bool:
    move = moves[mover["move"]]
    return (mover["move"] != NO_MOVE) & (move["cancel_start"] <= mover["frame"]) & (mover["frame"] < move["cancel_end"])


@inlined
def next_move(mover: Record, moves: Records, openers: Ints) -> int:
    """What the waiting press would start now, or NO_MOVE. `openers` are those of the mover's set and stance."""
    if not mover["wish_left"]:
        return NO_MOVE
    if mover["move"] == NO_MOVE:
        return openers[mover["wish"]]
    return moves[mover["move"]]["then"][mover["wish"]] if may_cancel(mover, moves) else NO_MOVE


@inlined
def begin(mover: Record, move: int) -> None:
    mover["move"], mover["frame"], mover["wish_left"] = move, 0, 0


@inlined
def advance(mover: Record, moves: Records) -> bool:
    """One frame on. True if that ended a move. Skip it during hit-stop, and a press waits through that too."""
    mover["frame"] += 1
    if mover["wish_left"]:
        mover["wish_left"] -= 1
    ended = mover["move"] != NO_MOVE and mover["frame"] >= moves[mover["move"]]["frames"]
    if ended:
        mover["move"] = NO_MOVE
    return ended
