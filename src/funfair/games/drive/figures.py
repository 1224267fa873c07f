"""The measures that players and teachers are shown, in plain words."""

from typing import Literal, NamedTuple

from funfair.games.drive.scenario import UNIT_SPEEDS
from funfair.games.drive.state import Ending
from funfair.systems.measures import Measures

ENDINGS = {
    Ending.NONE: "Left early",
    Ending.ARRIVED: "Home safely",
    Ending.CRASHED: "Crashed",
    Ending.ARRESTED: "Arrested",
    Ending.OUT_OF_TIME: "Out of time",
}


class Figure(NamedTuple):
    field: str  # of Measures
    label: str
    unit: Literal["cm", "s", "speed", ""]
    places: int

    def value(self, measures: Measures, units: str) -> float | None:
        """In the unit that is shown. `units` are the scenario's."""
        value = getattr(measures, self.field)
        return None if value is None else value * {"cm": 100, "speed": 1 / UNIT_SPEEDS[units]}.get(self.unit, 1)

    def text(self, value: float | None, units: str) -> str:
        return (
            "–" if value is None else f"{value:.{self.places}f} {units if self.unit == 'speed' else self.unit}".strip()
        )


WEAVING = Figure("sdlp", "Weaving (SDLP)", "cm", 0)
DEPARTURES = Figure("departures", "Lane departures", "", 0)
SPEED = Figure("mean_speed", "Average speed", "speed", 0)
HEADWAY = Figure("least_headway", "Closest following", "s", 1)
PEDAL_REACTION = Figure("pedal_reaction", "Reaction at the pedal", "s", 2)
CAR_REACTION = Figure("car_reaction", "Reaction with the delay", "s", 2)
CRASHES = Figure("crashes", "Crashes", "", 0)
MAIN_FIGURES = (WEAVING, DEPARTURES, SPEED, HEADWAY, PEDAL_REACTION, CAR_REACTION, CRASHES)
