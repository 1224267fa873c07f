"""What the narration says."""

from typing import Literal, NamedTuple

from funfair.games.drive.scenario import Scenario
from funfair.games.drive.state import Ending, Phase


class Line(NamedTuple):
    text: str
    kind: Literal["story", "statistic", "advice"] = "story"
    source: str = ""  # a statistic's publisher and year, to be shown with it


def page(scenario: Scenario, sober: bool, phase: int, ending: int, luck: int) -> tuple[Line, ...]:
    """The lines for a phase, which are none if it has no narration. `luck` picks among the statistics."""
    texts = scenario.texts

    def statistic(about: str) -> list[Line]:
        fitting = [figure for figure in scenario.statistics if figure.about == about]
        chosen = [fitting[luck % len(fitting)]] if fitting else []
        return [Line(figure.text, "statistic", f"{figure.source}, {figure.year}") for figure in chosen]

    if phase == Phase.INTRO:
        return tuple(map(Line, texts.sober if sober else texts.drinking))
    if phase == Phase.CHECKPOINT:
        return tuple(map(Line, texts.checkpoint))
    if phase != Phase.ENDING:
        return ()
    if ending == Ending.ARRIVED:
        return tuple(map(Line, texts.arrived))
    if ending == Ending.CRASHED:
        return (*map(Line, texts.crashed), *(statistic("crash") or statistic("arrest")))
    advice = [Line(text, "advice") for text in texts.advice if not sober]
    if ending == Ending.ARRESTED:
        return (*map(Line, texts.arrested), *statistic("arrest"), *statistic("crash"), *advice)
    return (*map(Line, texts.out_of_time), *advice)
