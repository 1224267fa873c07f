"""The overlay's graph and figures."""

import numpy as np

from funfair.art.colour import srgb
from funfair.base.arrays import Floats
from funfair.view.debug.meters import Rates
from funfair.view.debug.sketch import COLOURS, Role
from funfair.view.ui import Canvas, Label, Panel, theme
from funfair.view.ui.slabs import Slab, Slabs

BUDGET = 11.0  # milliseconds, for 90 frames a second
GRAPHED_FRAMES = 110

_WIDTH, _PADDING, _GRAPH_HEIGHT, _SIZE = 440, 20, 130, 27
_PARTS = ("Before drawing", theme.ACCENT), ("Drawing", theme.COOL), ("Whole frame", theme.TEXT)
_TEXT_TOP = -_GRAPH_HEIGHT - 30
_MIDDLE_COLUMN = 320
_MARGIN, _TOP = 56, 200
_WING = (30, 0, 0), (20, 0, 0), (0.9, 0.9, 0.9)  # hinged on a floating canvas's left edge, and turned to the seat
_SCALES = BUDGET * np.array([2, 4, 8])  # the milliseconds at the top of the graph


class FiguresPanel:
    def __init__(self, canvas: Canvas) -> None:
        self.node = canvas.root.attach_new_node("debug", sort=100)
        self._edges, self._floating = [canvas.anchor(self.node, x, 0) for x in (-1, 1)], canvas.floating
        self._inside = inside = self.node.attach_new_node("inside")
        if canvas.floating:
            wing = self._edges[0].attach_new_node("wing")
            wing.set_pos_hpr_scale(*_WING)
            inside.reparent_to(wing)
            inside.set_pos(-_WIDTH - _PADDING, 0, _TOP)
        self._back = Panel(inside, _WIDTH / 2, 0, 1, 1, alpha=0.86)
        self._slabs = Slabs(inside, lean=0, sheen=0)
        self._budget = Label(inside, f"{BUDGET:g} ms", _WIDTH, 0, 22, theme.TEXT, "right")
        self._names = Label(inside, "", 0, _TEXT_TOP, _SIZE, theme.QUIET)
        self._columns = [Label(inside, "", x, _TEXT_TOP, _SIZE, align="right") for x in (_MIDDLE_COLUMN, _WIDTH)]
        self._key = Label(inside, "", 0, 0, 22, wrap=_WIDTH)
        self._roles: dict[Role, Label] = {}
        self.note = ""
        self.rows: list[tuple[str, str, str]] = []

    @property
    def draw_calls(self) -> int:
        """For one eye."""
        labels = [self._budget, self._names, *self._columns, self._key, *self._roles.values()]
        return 2 + sum(label.width > 0 for label in labels)

    def stand(self, *, right: bool) -> None:
        """Games leave the middle of the left edge free, and menus and a Scoreboard that of the right."""
        if not self._floating and self._inside.get_parent() != self._edges[right]:
            self._inside.reparent_to(self._edges[right])
            self._inside.set_pos(-_WIDTH - _MARGIN if right else _MARGIN, 0, _TOP)

    def graph(self, frames: Floats) -> None:
        """The scale leaves room for all but the worst tenth, which are cut off."""
        usual = np.sort(frames.sum(axis=1))[len(frames) * 9 // 10] if len(frames) else 0
        scale = _GRAPH_HEIGHT / _SCALES[min(np.searchsorted(_SCALES, 1.1 * usual), len(_SCALES) - 1)]
        step, tops = (_WIDTH - 70) / GRAPHED_FRAMES, np.minimum(frames.cumsum(axis=1) * scale, _GRAPH_HEIGHT)
        slabs: list[Slab] = [(0, -_GRAPH_HEIGHT / 2, _WIDTH - 70, _GRAPH_HEIGHT, theme.RAISED, 0.8)]
        for part in (1, 0):  # the whole frame, and its first part over that
            colour = _PARTS[part][1]
            for index, top in enumerate(tops[:, part].tolist()):
                slabs.append((index * step, top / 2 - _GRAPH_HEIGHT, step + 0.6, top, colour, 1.0))
        line = BUDGET * scale - _GRAPH_HEIGHT
        slabs.append((0, line, _WIDTH - 64, 3, theme.BAD, 1.0))
        for row, (_, colour) in enumerate(_PARTS[:2], 1):
            slabs.append((-12, _TEXT_TOP - row * self._line_height, 6, 20, colour, 1.0))
        self._slabs.place(slabs)
        self._budget.node.set_z(line - 7)

    def write(self, times: Floats, draw_calls: int, network: tuple[float, Rates] | None) -> None:
        """`network` holds the ping, in seconds."""
        rows = [("Milliseconds", "median", "p99")]
        rows += ((name, f"{usual:.1f}", f"{slow:.1f}") for (name, _), (usual, slow) in zip(_PARTS, times, strict=True))
        rows.append(("Draw calls", str(draw_calls), ""))
        if network:
            ping, rates = network
            rows += [
                ("Ping", f"{1000 * ping:.0f} ms", ""),
                ("Each second", "bytes", "packets"),
                ("Received", f"{rates.bytes_in:,.0f}", f"{rates.packets_in:.0f}"),
                ("Sent", f"{rates.bytes_out:,.0f}", f"{rates.packets_out:.0f}"),
            ]
        self.rows = rows
        for label, cells in zip((self._names, *self._columns), zip(*rows, strict=True), strict=True):
            label.write("\n".join(cells))
        self._fit()

    def show_key(self, *, roles: bool, note: str = "") -> None:
        """The colours of the outlines, or why there are none."""
        if (roles, note) == (bool(self._roles), self.note):
            return
        self.note = note
        self._key.write(note)
        while self._roles:
            self._roles.popitem()[1].node.remove_node()
        left = 0.0
        for role, code in COLOURS.items() if roles else ():
            self._roles[role] = Label(self._inside, role, left, 0, _SIZE, srgb(code))
            left += self._roles[role].width + 26
        self._fit()

    @property
    def _line_height(self) -> float:
        return _SIZE * theme.font("body").get_line_height()

    def _fit(self) -> None:
        foot = _TEXT_TOP - len(self.rows) * self._line_height
        for label in (self._key, *self._roles.values()):
            label.node.set_z(foot - 12)
        bottom = foot - (36 if self._roles else self._key.height)
        self._back.resize(_WIDTH + 2 * _PADDING, _PADDING - bottom)
        self._back.node.set_z((_PADDING + bottom) / 2)
