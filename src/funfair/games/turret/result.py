"""The results table, and the records that a match can set."""

from collections.abc import Sequence

from funfair.base.text import minutes_text
from funfair.game import Result
from funfair.games.turret.rules import TurretRules
from funfair.games.turret.state import TICK_RATE, Seen, Stage
from funfair.sim.contract import NOBODY, Event, Seat, Setup
from funfair.sim.progress import Record


def result(rules: TurretRules, setup: Setup, seen: Seen, seat: Seat | None, events: Sequence[Event]) -> Result:
    turret = seen.turret[0]
    won, wave = turret["stage"] == Stage.WON, int(turret["wave"])
    kept = {"Score": int(turret["score"]), "Waves held": wave - (not won), "Best combo": int(turret["best_combo"])}
    shown = kept | {"Enemies destroyed": int(turret["kills"]), "Shots shot down": int(turret["intercepts"])}
    rows = [(0 if label == "Score" else NOBODY, (label, f"{value:,}")) for label, value in shown.items()]
    rows.append((NOBODY, ("Time", minutes_text(seen.tick / TICK_RATE))))
    records = [
        Record(setup.level, setup.mode, f"{label}, {setup.options['difficulty']}", float(value), f"{value:,}")
        for label, value in kept.items()
        if value and not rules.level.practice
    ]
    headline = "The station holds" if won else "Out of time" if turret["hull"] > 0 else f"Overrun in wave {wave}"
    return Result(headline, ("", "Total"), rows, records)
