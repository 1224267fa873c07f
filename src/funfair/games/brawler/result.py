"""The results table, the records that a match can set, and the stages that it opens."""

from collections.abc import Sequence

from funfair.game import Result
from funfair.games.brawler.cast import CAST
from funfair.games.brawler.rules import BrawlRules
from funfair.games.brawler.state import Phase, Seen, Status
from funfair.sim.contract import Event, Seat, Setup
from funfair.sim.progress import Record


def result(rules: BrawlRules, setup: Setup, seen: Seen, seat: Seat | None, events: Sequence[Event]) -> Result:
    match, players, versus = seen.match[0], seen.players, setup.mode == "versus"
    took_part = [other for other, player in enumerate(players) if player["score"] or player["status"] != Status.OPEN]
    took_part.sort(key=lambda other: (-int(players[other]["wins"]), -int(players[other]["score"])))
    shown = {"Rounds": "wins"} if versus else {}
    shown |= {"Score": "score", "Knockouts": "knockouts", "Best combo": "best_combo"}
    rows = [
        (other, (_name(setup, seen, other), *(f"{players[other][field]:,}" for field in shown.values())))
        for other in took_part
    ]
    kept = {}
    if seat is not None and not versus and not rules.practice:
        kept = {"Score": int(players[seat]["score"]), "Best combo": int(players[seat]["best_combo"])}
        if setup.mode == "survival":
            kept["Wave"] = int(match["wave"])
    records = [
        Record(setup.level, setup.mode, f"{label}, {setup.options['difficulty']}", float(value), f"{value:,}")
        for label, value in kept.items()
        if value
    ]
    cleared = 0 if seat is None else int(match["cleared"])
    done = [name for stage, name in enumerate(rules.stage_ids()) if cleared >> stage & 1]
    return Result(_headline(rules, setup, seen), ("Fighter", *shown), rows, records, done)


def _name(setup: Setup, seen: Seen, seat: Seat) -> str:
    fighter = CAST.characters[seen.players[seat]["fighter"]].name
    return f"{person} ({fighter})" if (person := setup.name_of(seat)) else f"{seat + 1}P {fighter}"


def _headline(rules: BrawlRules, setup: Setup, seen: Seen) -> str:
    match = seen.match[0]
    if setup.mode == "versus":
        decided = match["phase"] == Phase.OVER and match["winner"] >= 0
        return f"{_name(setup, seen, int(match['winner']))} wins" if decided else "Nobody wins"
    if setup.mode == "survival":
        return f"Lasted until wave {match['wave']}"
    stage = rules.stages[match["stage"]].name
    if match["won"]:
        return "Paid in full" if len(rules.stages) > 1 else f"{stage} is clear"
    return f"Stopped at {stage}"
