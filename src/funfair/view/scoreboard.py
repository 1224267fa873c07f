"""Instruments for any game with scores: the standings, a clock, and at first the controls."""

import math
from itertools import takewhile
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from funfair.art.colour import linear, srgb
from funfair.base.text import minutes_text
from funfair.game.standings import ranked, score_text, seat_name
from funfair.input import Action
from funfair.sim.contract import Seat
from funfair.view.game_view import GameView
from funfair.view.ui import Label, Panel, theme

_COLOURS = ("#ff3d5e", "#2fb8ff", "#ffc23d", "#5fe06a", "#b06bff", "#ff8a2b", "#f2f4ff", "#ff8ad8")
_MOST_ROWS, _ROW, _WIDTH = 8, 50, 360
_HINT_SECONDS, _HURRY_SECONDS = 8, 10
_LOWER_IN_VR = 330  # nearer to the play, which is below the eyes
_W_A_S_D = (0, 1), (-1, 0), (0, -1), (1, 0)


class Scoreboard:
    """`tints` has a colour for each seat, the one on its row, to give to a Crowd."""

    def __init__(self, view: GameView[Any]) -> None:
        self._view, canvas, seats = view, view.app.canvas, view.match.setup.seats
        self.tints = np.resize([linear(code) for code in _COLOURS], (seats, 3))
        root = view.hud.attach_new_node("scoreboard")
        root.set_z(-_LOWER_IN_VR * canvas.floating)
        corner = canvas.anchor(root, -1, 1)
        self._rows = [
            (
                Panel(corner, 40 + _WIDTH / 2, y, _WIDTH, _ROW - 5, cut=8),
                Panel(corner, 66, y, 26, 26, cut=6),
                Label(corner, "", 92, y, 32, room=_WIDTH - 150),
                Label(corner, "", 24 + _WIDTH, y, 36, align="right", bold=True),
            )
            for y in range(-64, -64 - _ROW * min(seats, _MOST_ROWS), -_ROW)
        ]
        self._clock = Label(canvas.anchor(root, 1, 1), "", -56, -88, 96, align="right", bold=True)
        top = canvas.anchor(root, 0, 1)
        self._hint_back = Panel(top, 0, -150, 10, 10)
        self._hint = Label(top, "", 0, -150, 36, align="centre", room=1040)

    def draw(self, scores: ArrayLike, seat: Seat, seconds: float, limit: float | None = None) -> None:
        """The clock counts `seconds` up, or down from `limit`. The last row is `seat`'s if it ranks any lower."""
        points = np.asarray(scores, float).tolist()
        order = [one for _, one in ranked(points)]
        if seat in order[_MOST_ROWS:]:
            order[_MOST_ROWS - 1] = seat
        own = None if self._view.match.watched else seat
        for (back, chip, name, score), one in zip(self._rows, order, strict=False):
            back.paint(*((theme.STEEL, 0.95) if one == seat else (theme.INK, 0.7)))
            chip.paint(srgb(_COLOURS[one % len(_COLOURS)]))
            name.write(seat_name(self._view.match.setup, one, own))
            score.write(score_text(points[one]))
        shown = max(int(seconds) if limit is None else math.ceil(limit - seconds), 0)
        self._clock.write(minutes_text(shown))
        self._clock.paint(theme.ACCENT if limit is not None and shown <= _HURRY_SECONDS else theme.TEXT)
        if self._hint.write(self._controls(seat) if own is not None and seconds < _HINT_SECONDS else ""):
            self._hint_back.resize(self._hint.width + 60, 64)
        self._hint_back.set_shown(self._hint.width > 0)

    def _controls(self, seat: Seat) -> str:
        def names(action: Action) -> str:
            slots = sorted(action.slots, key=lambda slot: _W_A_S_D.index(slot.direction))
            labels = [self._view.prompt_for(seat, slot.id) for slot in slots]
            shared = takewhile(lambda words: len(set(words)) == 1, zip(*map(str.split, labels), strict=False))
            return " ".join([words[0] for words in shared] or labels)  # "Left stick", for its four directions

        return "     ".join(f"[{names(action)}] {action.label}" for action in self._view.match.game.actions[:4])
