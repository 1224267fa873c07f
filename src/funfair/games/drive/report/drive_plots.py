"""One student's sober and impaired drives, drawn along the road."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

from funfair.base.arrays import Floats, Records
from funfair.games.drive.figures import CAR_REACTION, PEDAL_REACTION
from funfair.games.drive.logs import DriveLog
from funfair.games.drive.report.comparing import Student
from funfair.games.drive.report.drawing import FAINT, IMPAIRED, INK, QUIET, SOBER, as_address, entitle
from funfair.games.drive.scenario import UNIT_SPEEDS
from funfair.systems.measures import FOLLOWING, MOVING

_EVERY = 4  # samples to each that is drawn
_WIDEST = 3.2  # metres each way that a lane plot shows


def along_the_road(student: Student) -> str:
    """Lane position for each drive, then speed and headway for both."""
    pair = student.pair
    figure = Figure((9.4, 3.1 + 1.45 * len(pair)))
    spacing = {"left": 0.055, "right": 0.99, "top": 0.93, "bottom": 0.09, "hspace": 0.5}
    ratios = [1.0] * len(pair) + [0.85, 0.6]
    *lanes, speed, headway = figure.subplots(len(ratios), sharex=True, height_ratios=ratios, gridspec_kw=spacing)
    reach = min(max(1.25, *(1.1 * np.abs(drive.trace["lane_position"]).max() for drive in pair)), _WIDEST)
    for axes, drive in zip(lanes, pair, strict=True):
        _draw_lane(axes, drive, reach)
    longest = max(pair, key=lambda drive: drive.trace["distance"].max()).trace
    order, per_unit = np.argsort(longest["distance"])[::_EVERY], UNIT_SPEEDS[student.units]
    speed.fill_between(longest["distance"][order] / 1000, longest["limit"][order] / per_unit, color=FAINT, lw=0)
    for drive in pair:
        trace = drive.trace
        _trace(speed, drive, np.abs(trace["speed"]) / per_unit)
        seconds = trace["gap"] / np.maximum(trace["speed"], MOVING)
        _trace(headway, drive, np.where((seconds >= 0) & (trace["speed"] >= MOVING), seconds, np.nan))
    entitle(speed, f"Speed, in {student.units}", "Grey is within the limit")
    entitle(headway, "Seconds behind the car ahead", "Lower is closer. Blank when nobody is near")
    speed.set_ylim(0)
    headway.set(ylim=(0, FOLLOWING), yticks=[0, 2, 4, 6], xlabel="Kilometres from the start")
    headway.set_xlim(0, max(longest["distance"].max() / 1000 * 1.01, 0.05))
    headway.grid(axis="y")
    return as_address(figure)


def route_and_reactions(student: Student) -> str:
    figure = Figure((9.4, 1.95))
    route, reactions = figure.add_axes((0.055, 0.0, 0.5, 0.86)), figure.add_axes((0.68, 0.22, 0.31, 0.64))
    _draw_route(route, student.pair)
    for row, drive in enumerate(student.pair):
        pedal, car = (student.value(which, drive) or 0 for which in (PEDAL_REACTION, CAR_REACTION))
        reactions.barh(row, pedal, 0.6, color=_colour(drive))
        reactions.barh(row, car - pedal, 0.6, left=pedal, color="none", edgecolor=_colour(drive), hatch="////", lw=0)
        unmeasured = "Did not brake" if drive.measures.hazards_missed else "Nothing to measure"
        reactions.text(car + 0.03, row, f"{car:.2f} s" if car else unmeasured, va="center", fontweight="bold")
    slowest = max(student.value(CAR_REACTION, drive) or 0 for drive in student.pair)
    reactions.set(xlim=(0, max(1.3 * slowest, 1.0)), ylim=(len(student.pair) - 0.4, -0.6), xlabel="Seconds")
    reactions.set_yticks(range(len(student.pair)), [_name(drive) for drive in student.pair])
    entitle(reactions, "Time to brake", "Stripes are the delay")
    return as_address(figure)


def _draw_lane(axes: Axes, drive: DriveLog, reach: float) -> None:
    trace = drive.trace
    room = float(trace["lane_margin"][0] + abs(trace["lane_position"][0]))
    position = np.clip(trace["lane_position"], -0.97 * reach, 0.97 * reach)
    axes.axhspan(-room, room, color=FAINT, lw=0)
    _trace(axes, drive, position, "-")
    out = _departures(trace)
    axes.plot(trace["distance"][out] / 1000, position[out], "o", color=INK, ms=3.2, mew=0)
    _mark_crashes(axes, trace, trace["distance"] / 1000, position)
    for row in np.flatnonzero((np.diff(trace["hazard"], prepend=0) != 0) & (trace["hazard"] > 0)):
        axes.plot(trace["distance"][row] / 1000, -reach, "v", color=QUIET, ms=6, mew=0, clip_on=False)
    axes.set_ylim(reach, -reach)
    axes.set_yticks([-room, room], ["Left", "Right"])
    entitle(
        axes, f"Place in the lane: {_name(drive).lower()}", "Grey is inside the lane · ● left it · ▼ hazard · ✕ crash"
    )


def _draw_route(axes: Axes, pair: list[DriveLog]) -> None:
    """Turned to run from left to right, as the other plots do."""
    longest = max(pair, key=lambda drive: drive.trace["distance"].max()).trace
    start, end = (complex(longest["x"][row], longest["y"][row]) for row in (0, longest["distance"].argmax()))
    turn = np.exp(-1j * np.angle(end - start))
    for drive in pair:
        trace = drive.trace
        places = (trace["x"] + 1j * trace["y"] - start) * turn
        drawn = np.where(_jumps(trace), np.nan, places[::_EVERY])
        width, alpha = (8, 0.3) if drive.sober else (1.8, 1.0)
        axes.plot(drawn.real, drawn.imag, color=_colour(drive), lw=width, alpha=alpha, solid_capstyle="round")
        out = _departures(trace)
        axes.plot(places.real[out], places.imag[out], "o", color=INK, ms=2.2, mew=0)
        _mark_crashes(axes, trace, places.real, places.imag)
    axes.annotate("Start", (0, 0), (-8, 0), textcoords="offset points", ha="right", va="center", color=QUIET)
    axes.set_aspect("equal", adjustable="datalim")
    axes.margins(0.1, 0.12)
    axes.set_axis_off()
    entitle(axes, "Your path, from above", "The wide line is sober" if len(pair) > 1 else "")


def _trace(axes: Axes, drive: DriveLog, values: Floats, style: str = "") -> None:
    drawn = np.where(_jumps(drive.trace), np.nan, values[::_EVERY])
    dashes = style or ("-" if drive.sober else (0, (4, 1.2)))
    axes.plot(drive.trace["distance"][::_EVERY] / 1000, drawn, color=_colour(drive), lw=1.3, linestyle=dashes)


def _mark_crashes(axes: Axes, trace: Records, across: Floats, up: Floats) -> None:
    rows = np.flatnonzero(np.diff(trace["crashes"], prepend=trace["crashes"][0]) > 0)
    axes.plot(across[rows], up[rows], "X", color=INK, mec="white", ms=12, clip_on=False, zorder=5)


def _departures(trace: Records) -> NDArray[np.bool_]:
    return np.diff((trace["lane_margin"] < 0).astype(int), prepend=0) > 0


def _jumps(trace: Records) -> NDArray[np.bool_]:
    """Among the samples that are drawn, where the car has just been put somewhere else."""
    drawn = trace[::_EVERY]
    return np.hypot(np.diff(drawn["x"], prepend=drawn["x"][0]), np.diff(drawn["y"], prepend=drawn["y"][0])) > 7


def _colour(drive: DriveLog) -> str:
    return SOBER if drive.sober else IMPAIRED


def _name(drive: DriveLog) -> str:
    return "Sober" if drive.sober else "Drinking"
