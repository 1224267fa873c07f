"""A whole class at each level of drink: a dot for each student, and a bar for the middle one."""

from collections.abc import Sequence
from statistics import median

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from funfair.games.drive import figures
from funfair.games.drive.logs import DriveLog
from funfair.games.drive.report.comparing import Student
from funfair.games.drive.report.drawing import IMPAIRED, INK, SOBER, as_address, entitle

_LEVELS = {"night-easy": "Mild", "night-medium": "Heavy", "night-hard": "Severe", "custom": "Own"}
_SHOWN = (figures.WEAVING, figures.DEPARTURE_RATE, figures.CAR_REACTION, figures.SPEED, figures.HEADWAY)


def by_level(students: Sequence[Student]) -> str:
    groups = {"Sober": [one.sober for one in students if one.sober]}
    for mode, name in _LEVELS.items():
        groups[name] = [drive for one in students for drive in one.drives if drive.facts.mode == mode]
    groups = {name: drives for name, drives in groups.items() if drives}
    figure, units = Figure((9.4, 5.2)), students[0].units
    spacing = {"left": 0.045, "right": 0.99, "top": 0.94, "bottom": 0.06, "hspace": 0.38, "wspace": 0.2}
    *panels, crashes = grid = figure.subplots(2, 3, gridspec_kw=spacing).ravel()
    for axes, shown in zip(panels, _SHOWN, strict=True):
        for place, drives in enumerate(groups.values()):
            values = [value for drive in drives if (value := shown.value(drive.measures, units)) is not None]
            _draw_dots(axes, place, values, _colour(drives))
        entitle(axes, shown.label, units if shown.unit == "speed" else shown.unit)
        axes.set_ylim(0, 1.15 * max(axes.get_ylim()[1], 1))
    for place, drives in enumerate(groups.values()):
        crashed = sum(drive.measures.crashes > 0 for drive in drives)
        bars = crashes.bar(place, 100 * crashed / len(drives), 0.55, color=_colour(drives))
        crashes.bar_label(bars, [f"{crashed} of {len(drives)}"], padding=2)
    entitle(crashes, "Students who crashed", "%")
    crashes.set(ylim=(0, 112), yticks=range(0, 101, 25))
    for axes in grid:
        axes.set_xticks(range(len(groups)), list(groups))
        axes.set_xlim(-0.6, len(groups) - 0.4)
        axes.grid(axis="y")
    return as_address(figure)


def _draw_dots(axes: Axes, place: int, values: list[float], colour: str) -> None:
    if values:
        scatter = 0.4 * (np.arange(len(values)) * 0.618 % 1 - 0.5) * (len(values) > 1)  # so that none hides another
        axes.plot(place + scatter, values, "o", color=colour, alpha=0.55, ms=5, mew=0, clip_on=False)
        axes.plot([place - 0.3, place + 0.3], [median(values)] * 2, color=INK, lw=2.2, clip_on=False, zorder=5)


def _colour(drives: Sequence[DriveLog]) -> str:
    return SOBER if drives[0].sober else IMPAIRED
