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
            "–" if value is None else f"{value:z.{self.places}f} {units if self.unit == 'speed' else self.unit}".strip()
        )


WEAVING = Figure("sdlp", "Weaving (SDLP)", "cm", 0)
DEPARTURES = Figure("departures", "Lane departures", "", 0)
SPEED = Figure("mean_speed", "Average speed", "speed", 0)
HEADWAY = Figure("least_headway", "Closest following", "s", 1)
PEDAL_REACTION = Figure("pedal_reaction", "Reaction at the pedal", "s", 2)
CAR_REACTION = Figure("car_reaction", "Reaction with the delay", "s", 2)
CRASHES = Figure("crashes", "Crashes", "", 0)
DEPARTURE_RATE = Figure("departures_a_minute", "Lane departures a minute", "", 1)
MAIN_FIGURES = (WEAVING, DEPARTURES, SPEED, HEADWAY, PEDAL_REACTION, CAR_REACTION, CRASHES)
ALL_FIGURES = (
    Figure("seconds", "Time at the wheel", "s", 0),
    WEAVING,
    Figure("mean_position", "Average place, right of the lane's middle", "cm", 0),
    DEPARTURES,
    Figure("seconds_outside", "Time outside the lane", "s", 1),
    SPEED,
    Figure("speed_deviation", "Variation in speed", "speed", 1),
    Figure("top_speed", "Top speed", "speed", 0),
    Figure("seconds_speeding", "Time spent speeding", "s", 0),
    Figure("mean_headway", "Average following", "s", 1),
    HEADWAY,
    Figure("least_time_to_collision", "Least time to collision", "s", 1),
    PEDAL_REACTION,
    CAR_REACTION,
    Figure("hazards_missed", "Hazards not braked for", "", 0),
    CRASHES,
)
