"""The results table."""

from collections.abc import Sequence

from funfair.game import Result
from funfair.games.drive import GAME
from funfair.games.drive.figures import ENDINGS, MAIN_FIGURES
from funfair.games.drive.rules import DriveRules
from funfair.games.drive.state import Ending, Seen
from funfair.sim.contract import NOBODY, Event, Seat, Setup
from funfair.systems.measures import measures_of


def result(rules: DriveRules, setup: Setup, seen: Seen, seat: Seat | None, events: Sequence[Event]) -> Result:
    measures, units = measures_of(seen.tally[0]), rules.scenario.units
    rows = [(NOBODY, (figure.label, figure.text(figure.value(measures, units), units))) for figure in MAIN_FIGURES]
    return Result(ENDINGS[Ending(seen.story[0]["ending"])], ("", GAME.mode(setup.mode).title), rows)
