"""One action as one reader sees it, and the queue that keeps quick taps from being lost."""

from collections import deque
from dataclasses import dataclass
from itertools import count
from math import hypot, inf

from funfair.input.mixing import AT_REST, Point, Reading

PRESS_AT = 0.5
RELEASE_AT = 0.35
MOST_WAITING_PRESSES = 8

_press_numbers = count()


@dataclass(slots=True)
class ActionState:
    """An action at the last latch. The object is reused, so copy out what must outlive a latch."""

    held: bool = False
    pressed: bool = False
    released: bool = False
    value: float = 0.0
    raw: float = 0.0
    xy: Point = (0.0, 0.0)
    raw_xy: Point = (0.0, 0.0)


@dataclass(slots=True)
class _Press:
    number: int
    peak: Reading
    ended: bool = False


class Tracker:
    """Follows an action as its controls move, and plays its presses back at one edge a latch."""

    __slots__ = ("_down", "_is_stick", "_live", "_shown", "_shown_press", "_waiting", "state")

    def __init__(self, is_stick: bool) -> None:
        self.state = ActionState()
        self._is_stick = is_stick
        self._live = self._shown = AT_REST
        self._down: _Press | None = None
        self._shown_press: _Press | None = None
        self._waiting = deque[_Press](maxlen=MOST_WAITING_PRESSES)

    @property
    def next_press(self) -> float:
        """Orders this action's oldest waiting press among those of other actions."""
        return self._waiting[0].number if self._waiting else inf

    def move(self, reading: Reading) -> None:
        if self._down and (reading.length < RELEASE_AT or _turned(self._live, reading)):
            self._down.ended, self._down = True, None
        if self._down:
            if reading.length >= self._down.peak.length:
                self._down.peak = reading
        elif reading.length >= PRESS_AT:
            self._down = _Press(next(_press_numbers), reading)
            self._waiting.append(self._down)
        self._live = reading

    def latch(self, may_press: bool = True) -> None:
        state, press, waiting = self.state, self._shown_press, self._waiting
        state.pressed = state.released = False
        if press and press.ended:
            state.released = True
            # A second press waits a latch, so that `held` shows a gap. A change of direction needs none.
            may_press = may_press and bool(waiting) and _turned(press.peak, waiting[0].peak)
            press = None
        if waiting and may_press and not press:
            state.pressed, press = True, waiting.popleft()
        self._shown_press, state.held = press, press is not None
        reading = press.peak if press and press.ended else AT_REST if waiting else self._live
        if reading is not self._shown:
            self._show(reading)

    def forget_edges(self) -> None:
        self._waiting.clear()
        self._shown_press = self._down
        self.latch()

    def _show(self, reading: Reading) -> None:
        self._shown, state = reading, self.state
        state.xy, state.raw_xy = (x, _), (raw_x, raw_y) = reading.xy, reading.raw_xy
        state.value, state.raw = (reading.length, min(hypot(raw_x, raw_y), 1.0)) if self._is_stick else (x, raw_x)


def _turned(before: Reading, after: Reading) -> bool:
    """Whether the two are a right angle or more apart."""
    return before.xy[0] * after.xy[0] + before.xy[1] * after.xy[1] <= 0
