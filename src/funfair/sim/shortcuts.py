"""Short ways to keep the contract, for a game whose State is one struct of arrays."""

from typing import Any, TypeVar

import msgspec
import numpy as np
from numpy.typing import ArrayLike

from funfair.base.arrays import Floats
from funfair.sim.codec import frozen_copy
from funfair.sim.contract import Event, Frame, Outcome

Plain = TypeVar("Plain", bound=msgspec.Struct)


def show_all(state: Plain) -> Plain:
    """An observation with no secrets: the same struct, which later steps do not change."""
    if not isinstance(state, msgspec.Struct):
        raise TypeError(f"show_all needs {type(state).__name__} to be a msgspec.Struct")
    return type(state)(**{name: _copy(getattr(state, name)) for name in state.__struct_fields__})


def events_where(tick: int, **kinds: ArrayLike) -> list[Event]:
    """Each keyword is a kind of event, with a truth for each seat that says whether it happened to that seat."""
    return [
        Event(tick, order << 20 | seat, kind, seat)
        for order, (kind, happened) in enumerate(kinds.items())
        for seat in np.flatnonzero(happened).tolist()
    ]


def highest_wins(scores: ArrayLike) -> Outcome:
    """Seat 0 has won if nobody has more."""
    points = np.asarray(scores, float).tolist()
    return Outcome(points[0] == max(points), tuple(points))


def lag_of(frame: Frame[Any], tick_rate: int) -> float:
    """The seconds by which the moment shown is behind `frame.after`, for a Seen that has `tick`."""
    return (1 - frame.blend) * (frame.after.tick - frame.before.tick) / tick_rate


def blended(frame: Frame[Any], field: str, jump: float = np.inf) -> Floats:
    """An array of Seen, at the frame's moment. A row that went further than `jump` is not drawn on its way."""
    before, after = getattr(frame.before, field), getattr(frame.after, field)
    if before.shape != after.shape:  # rows have come or gone, so they no longer pair up
        return after.astype(float)
    change = np.subtract(after, before, dtype=float)
    travel = np.linalg.norm(change, axis=-1, keepdims=True) if change.ndim > 1 else np.abs(change)
    return after - (1 - frame.blend) * change * (travel <= jump)


def _copy(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return frozen_copy(value)
    if isinstance(value, msgspec.Struct):
        return show_all(value)
    if isinstance(value, dict):
        return {key: _copy(item) for key, item in value.items()}
    return type(value)(map(_copy, value)) if type(value) in (list, tuple) else value
