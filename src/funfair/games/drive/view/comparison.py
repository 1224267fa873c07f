"""Under the results: the line that the car took along its lane, sober above drinking."""

from pathlib import Path

import numpy as np
from panda3d import core

from funfair.base.arrays import Floats
from funfair.games.drive.logbook import counterpart
from funfair.games.drive.logs import DriveLog, load_log
from funfair.systems.road import LANE
from funfair.view.ui import Label, Outline, Panel, theme

_LEFT, _WIDTH, _TOP, _STRIP = 900, 940, -125, 168
_PLOT_WIDTH, _PLOT_HEIGHT = _WIDTH - 56, 104
_REACH = 2.4  # metres from the lane's middle to the edge of a plot
_CAR_HALF_WIDTH = 0.9
_MOST_POINTS = 700


def draw_paths(parent: core.NodePath, kept: Path) -> None:
    this = load_log(kept)
    other = counterpart(this.facts.student, this.facts.level, sober=not this.sober)
    pair = (this, other) if this.sober else (other, this)
    length = max(max(float(log.trace["distance"].max()) for log in pair if log), 1.0)
    node = parent.attach_new_node("paths")
    node.set_pos(_LEFT + _WIDTH / 2, 0, _TOP)
    Panel(node, 0, -_STRIP - 6, _WIDTH, 2 * _STRIP + 12, alpha=0.88, cut=22)
    for row, (log, name, colour) in enumerate(
        zip(pair, ("Sober", "Drinking"), (theme.COOL, theme.ACCENT), strict=True)
    ):
        top = -row * _STRIP
        middle = top - 54 - _PLOT_HEIGHT / 2
        Label(node, f"{name}: your line along the road", -_PLOT_WIDTH / 2, top - 30, 28, colour)
        Label(
            node, "In the band, you are in your lane" * (row == 0), _PLOT_WIDTH / 2, top - 30, 25, theme.QUIET, "right"
        )
        Panel(
            node, 0, middle, _PLOT_WIDTH, _PLOT_HEIGHT * (LANE / 2 - _CAR_HALF_WIDTH) / _REACH, theme.RAISED, 1, cut=0
        )
        if log:
            Outline(node, _line_of(log, length) + np.array([0, middle]), 3, colour, closed=False)
        else:
            Label(node, "Drive it, and see the difference here.", 0, middle, 26, align="centre")


def _line_of(log: DriveLog, length: float) -> Floats:
    """The longest try, since a sober crash goes back to the start. The driver's left is up."""
    runs = np.split(log.trace, np.flatnonzero(np.diff(log.trace["distance"]) < -50) + 1)
    run = max(runs, key=len)
    run = run[np.linspace(0, len(run) - 1, _MOST_POINTS).astype(int)]
    along = (run["distance"].clip(0) / length - 0.5) * _PLOT_WIDTH
    return np.column_stack([along, -(run["lane_position"] / _REACH).clip(-1, 1) * _PLOT_HEIGHT / 2])
