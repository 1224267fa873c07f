"""The results of a game that declares none: its seats, ranked by `seen.scores`."""

from collections.abc import Sequence
from typing import Any

from funfair.game.definition import SCORE, Result
from funfair.sim.contract import Event, Seat, Setup
from funfair.sim.progress import Record


def seat_name(setup: Setup, seat: Seat, own: Seat | None) -> str:
    return setup.name_of(seat) or ("You" if seat == own else f"Player {seat + 1}")


def ranked(scores: Sequence[float]) -> list[tuple[int, Seat]]:
    """Each place and its seat, best first. Equal scores share a place."""
    order = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    places: dict[float, int] = {}
    return [(places.setdefault(scores[seat], row), seat) for row, seat in enumerate(order, 1)]


def score_text(score: float) -> str:
    return f"{score:,.2f}".rstrip("0").rstrip(".")


def result(rules: object, setup: Setup, seen: Any, seat: Seat | None, events: Sequence[Event]) -> Result:
    if not hasattr(seen, "scores"):
        raise TypeError(f"{setup.game} needs `scores` in its Seen, one for each seat, or else a `result` in its Game")
    scores = [float(score) for score in seen.scores]
    table = ranked(scores)
    rows = [(one, (str(place), seat_name(setup, one, seat), score_text(scores[one]))) for place, one in table]
    winners = [one for place, one in table if place == 1]
    if setup.seats == 1:
        headline = f"Score: {score_text(scores[0])}"
    elif len(winners) > 1:
        headline = "A draw"
    else:
        headline = "You win!" if winners == [seat] else f"{seat_name(setup, winners[0], seat)} wins"
    own = [] if seat is None else [scores[seat]]
    records = [Record(setup.level, setup.mode, SCORE, score, score_text(score)) for score in own]
    return Result(headline, ("", "Name", "Score"), rows, records)
