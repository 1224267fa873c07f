"""What helps with a puzzle: the hint that applies, and the time that each timed part has left."""

from collections.abc import Callable

from panda3d import core

from funfair.games.adventure.island import Island
from funfair.games.adventure.state import TIMED, Seen
from funfair.view.geometry import set_shown
from funfair.view.ui import Label, Panel, theme
from funfair.view.ui.messages import with_controls
from funfair.view.ui.slabs import Slab, Slabs

_MOST_TIMERS, _PITCH, _TIMER_WIDTH = 3, 50, 300
_HURRY = 3.0  # seconds left, under which a bar reddens
_FLASH_SECONDS = 0.8


class HintNote:
    """It hangs from its parent, and flashes when its words change."""

    def __init__(self, parent: core.NodePath, width: float, prompt: Callable[[str], str]) -> None:
        self.node, self._width, self._prompt = parent.attach_new_node("hint"), width, prompt
        self._back = Panel(self.node, width / 2, 0, 1, 1, alpha=0.78)
        self._stripe = Panel(self.node, 3, 0, 1, 1, theme.COOL, 1, cut=0)
        self._words = Label(self.node, "", 26, -32, 28, wrap=width - 50)
        self._said, self._flash = ("", ""), 0.0
        self.node.hide()

    def draw(self, text: str, device: str, below: float, dt: float) -> None:
        if (text, device) != self._said:
            self._said, self._flash = (text, device), _FLASH_SECONDS
            self._words.write(with_controls(text, self._prompt))
            depth = self._words.height + 32
            for panel, width, height in ((self._back, self._width, depth), (self._stripe, 6, depth - 24)):
                panel.resize(width, height)
                panel.node.set_z(-depth / 2)
            set_shown(self.node, bool(text))
        if text:
            self._flash -= dt
            self._words.paint(theme.COOL if self._flash > 0 else theme.TEXT)
            self.node.set_z(-below)


class Timers:
    """A bar for each part that is running out, since the part itself is often out of sight."""

    def __init__(self, parent: core.NodePath, island: Island, x: float, y: float) -> None:
        self._x, self._y, self._bars = x, y, Slabs(parent)
        self._names = [Label(parent, "", x + 12, y - _PITCH * row, 24, room=280) for row in range(_MOST_TIMERS)]
        self._timed = [
            (island.part_numbers[id], id, part.name or part.kind.capitalize(), seconds)
            for id, part in island.circuit.parts.items()
            if part.kind in TIMED and (seconds := getattr(part, "seconds", 0.0))
        ]
        self._was_running = False

    def draw(self, seen: Seen) -> None:
        running = [timed for timed in self._timed if seen.live[timed[0]]][:_MOST_TIMERS]
        if not (running or self._was_running):
            return
        slabs: list[Slab] = []
        for row, (_, id, name, seconds) in enumerate(running):
            y, share = self._y - _PITCH * row, seen.levels[id]
            colour = theme.BAD if share * seconds < _HURRY else theme.COOL
            slabs += [
                (self._x, y - 4, _TIMER_WIDTH, _PITCH - 4, theme.INK, 0.75),
                (self._x, y - 21, round(_TIMER_WIDTH * share), 10, colour, 1.0),
            ]
            self._names[row].write(name)
        for label in self._names[len(running) :]:
            label.write("")
        self._bars.place(slabs)
        self._was_running = bool(running)
