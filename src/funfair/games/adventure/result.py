"""The results table, and the records that a story or a run can set."""

from collections.abc import Sequence
from itertools import pairwise

from funfair.game import Result
from funfair.games.adventure import TIME
from funfair.games.adventure.rules import AdventureRules
from funfair.games.adventure.state import DT, Seen
from funfair.sim.contract import NOBODY, Event, Seat, Setup
from funfair.sim.progress import Record
from funfair.systems.laps import clock_text


def result(rules: AdventureRules, setup: Setup, seen: Seen, seat: Seat | None, events: Sequence[Event]) -> Result:
    island, seconds = rules.island, seen.clock * DT
    label = TIME if rules.racing else f"Story, {setup.options['difficulty']}"
    record = Record(setup.level, setup.mode, label, seconds, clock_text(seconds), lower_is_better=True)
    records = [record] * (seen.won and seat is not None)
    if rules.racing:
        count, legs = len(island.gates), enumerate(pairwise((0.0, *seen.run.splits)), 1)
        rings = [
            (0 if ring == count else NOBODY, (f"{ring} of {count}", clock_text(at), f"{at - before:.2f} s"))
            for ring, (before, at) in legs
        ]
        return Result(record.text if seen.won else "Out of time", ("Ring", "Time", "From the last"), rings, records)
    chests = [seen.spent[number] for number, thing in enumerate(island.things) if thing.kind == "chest"]
    shown = {
        "Time": record.text[:-3],
        "Quests finished": f"{len(seen.journal.finished())} of {len(island.quests.rows)}",
        "Chests found": f"{sum(chests)} of {len(chests)}",
        "Foes beaten": f"{sum(not foe.health for foe in seen.foes)} of {len(seen.foes)}",
        "Faints": str(seen.faints),
    }
    headline = "Delivered" if seen.won else "Time for a rest"
    rows = [(0 if label == "Time" else NOBODY, (label, text)) for label, text in shown.items()]
    return Result(headline, ("", "Total"), rows, records)
