"""The results table, and the records that a race can set."""

from collections.abc import Sequence

import numpy as np

from funfair.base.arrays import Record as Row
from funfair.game import Result
from funfair.games.racer import laps_label
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import Seen, Status
from funfair.sim.contract import NOBODY, Event, Seat, Setup
from funfair.sim.progress import Record
from funfair.systems.laps import SECTORS, clock_text

Table = tuple[Sequence[str], Sequence[tuple[Seat, Sequence[str]]]]

_FIRST = ("Ash", "Brine", "Cobalt", "Dusk", "Ember", "Flint", "Gale", "Haze", "Iron", "Jade", "Kelp", "Lunar", "Moss")
_SECOND = ("wing", "spur", "tail", "dart", "fin", "coil", "fang", "drift", "spark", "horn")


def pilot_name(setup: Setup, seat: Seat) -> str:
    """A bot's call sign differs for each of 130 seats."""
    return setup.name_of(seat) or _FIRST[seat % len(_FIRST)] + _SECOND[seat % len(_SECOND)]


def ordinal(place: int) -> str:
    return f"{place}{'th' if place % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"


def result(rules: RacerRules, setup: Setup, seen: Seen, seat: Seat | None, events: Sequence[Event]) -> Result:
    own = seen.ships[seat or 0]
    alone = setup.seats == 1 and own["best_lap"] and events
    columns, rows = _laps(events) if alone else _standings(rules, seen, seat)
    return Result(_headline(rules, setup, own), columns, rows, _records(rules, setup, own))


def _laps(events: Sequence[Event]) -> Table:
    """The best lap's row is the player's own."""
    sectors = [f"{event.value:.2f}" for event in events if event.kind == "sector"]
    laps = [event.value for event in events if event.kind == "lap"]
    rows = [
        (
            0 if time == min(laps) else NOBODY,
            (str(lap + 1), *sectors[lap * SECTORS : (lap + 1) * SECTORS], clock_text(time)),
        )
        for lap, time in enumerate(laps)
    ]
    return ("Lap", *(f"Sector {number + 1}" for number in range(SECTORS)), "Time"), rows


def _standings(rules: RacerRules, seen: Seen, seat: Seat | None) -> Table:
    rows = []
    for other in np.argsort(seen.ships["place"]).tolist():
        ship = seen.ships[other]
        best = clock_text(float(ship["best_lap"])) if ship["best_lap"] else "–"
        time = clock_text(float(ship["ended"])) if ship["status"] >= Status.FINISHED else "Still racing"
        name, model = "You" if other == seat else pilot_name(rules.setup, other), rules.tuning.ships[ship["model"]].name
        rows.append((other, (str(ship["place"]), name, model.title(), best, time)))
    return ("", "Pilot", "Ship", "Best lap", "Time" if rules.laps else "Lasted"), rows


def _headline(rules: RacerRules, setup: Setup, own: Row) -> str:
    if rules.laps and own["status"] != Status.FINISHED:
        return "Out of time"
    if setup.mode == "lap-attack":
        return clock_text(float(own["ended"]))
    return "You win" if own["place"] == 1 else f"{ordinal(int(own['place']))} of {setup.seats}"


def _records(rules: RacerRules, setup: Setup, own: Row) -> list[Record]:
    records = []

    def note(label: str, value: float, text: str) -> None:
        records.append(Record(setup.level, setup.mode, label, value, text, lower_is_better=True))

    finished = own["status"] == Status.FINISHED
    if rules.laps and finished:
        note(laps_label(setup), float(own["ended"]), clock_text(float(own["ended"])))
    if own["best_lap"]:
        note("Best lap", float(own["best_lap"]), clock_text(float(own["best_lap"])))
    if setup.mode != "lap-attack" and own["status"] >= Status.FINISHED and own["place"] < setup.seats:
        note(f"Place of {setup.seats}, {setup.options['skill']} bots", float(own["place"]), ordinal(int(own["place"])))
    return records
