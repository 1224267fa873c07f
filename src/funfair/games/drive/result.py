"""The results table: this drive, beside the same student's latest of the other kind."""

from collections.abc import Sequence

from funfair.game import Result
from funfair.games.drive import GAME
from funfair.games.drive.figures import ENDINGS, MAIN_FIGURES
from funfair.games.drive.logbook import counterpart
from funfair.games.drive.rules import DriveRules
from funfair.games.drive.state import Ending, Seen
from funfair.sim.contract import NOBODY, Event, Seat, Setup
from funfair.systems.measures import Measures, measures_of


def result(rules: DriveRules, setup: Setup, seen: Seen, seat: Seat | None, events: Sequence[Event]) -> Result:
    ending, units = Ending(seen.story[0]["ending"]), rules.scenario.units
    columns = [_column(setup.mode, ending, measures_of(seen.tally[0]), units)]
    if seat is not None:
        other = counterpart(str(setup.options["student"] or ""), setup.level, sober=not rules.sober)
        untried = ["Drinking" if rules.sober else "Sober", "Not driven yet", *["–"] * len(MAIN_FIGURES)]
        beside = _column(other.facts.mode, other.ending, other.measures, units) if other else untried
        columns.insert(rules.sober, beside)
    header, *rows = zip(["", "Ending", *(figure.label for figure in MAIN_FIGURES)], *columns, strict=True)
    return Result(ENDINGS[ending], header, [(NOBODY, row) for row in rows])


def _column(mode: str, ending: Ending, measures: Measures, units: str) -> list[str]:
    texts = (figure.text(figure.value(measures, units), units) for figure in MAIN_FIGURES)
    return [GAME.mode(mode).title, ENDINGS[ending], *texts]
