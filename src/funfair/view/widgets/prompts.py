"""Words beside the name of a button."""

from collections.abc import Sequence
from typing import NamedTuple

from panda3d import core

from funfair.view.geometry import set_shown
from funfair.view.ui import Label, Panel, theme
from funfair.view.ui.menu import Point

_GAP = 14


class Prompt:
    """It runs right from `node`. With no button's name, it is only something to click."""

    def __init__(self, parent: core.NodePath, size: float = 28) -> None:
        self.node, self.width, self.height = parent.attach_new_node("prompt"), 0.0, 2.1 * size
        self._size, self._said = size, ("", "")
        self.back = Panel(self.node, 0, 0, 1, 1, cut=12)
        self._cap = Panel(self.node, 0, 0, 1, 1, theme.TEXT, 1, cut=8)
        self._button = Label(self.node, "", 0, 0, size * 0.92, theme.INK, "centre")
        self._text = Label(self.node, "", 0, 0, size, room=900)
        self.node.hide()

    def write(self, button: str, text: str) -> None:
        if self._said == (button, text):
            return
        self._said = button, text
        set_shown(self.node, bool(text))
        self._button.write(button)
        self._text.write(text)
        cap = max(self._button.width + 22, 1.45 * self._size) * bool(button)
        self._cap.set_shown(bool(button))
        self._cap.resize(cap, 1.45 * self._size)
        for part in (self._cap, self._button):
            part.node.set_x(10 + cap / 2)
        self._text.node.set_x(10 + cap + _GAP)
        self.width = 10 + cap + _GAP + self._text.width + 24
        self.back.resize(self.width, self.height)
        self.back.node.set_x(self.width / 2)


class Hint(NamedTuple):
    press: str  # what a click on it does
    button: str
    text: str


class HintBar:
    """A centred row of prompts, each of which can be clicked. Points are in the parent's units."""

    def __init__(self, parent: core.NodePath, y: float) -> None:
        self._parent, self._y = parent, y
        self._hints: Sequence[Hint] = ()
        self._prompts: list[Prompt] = []

    def show(self, hints: Sequence[Hint], point: Point | None) -> None:
        if hints != self._hints:
            self._hints = hints
            self._prompts += [Prompt(self._parent) for _ in hints[len(self._prompts) :]]
            for index, prompt in enumerate(self._prompts):
                prompt.write(*hints[index][1:] if index < len(hints) else ("", ""))
            x = -sum(prompt.width + _GAP for prompt in self._prompts[: len(hints)]) / 2 + _GAP / 2
            for prompt in self._prompts:
                prompt.node.set_pos(x, 0, self._y)
                x += prompt.width + _GAP
        hovered = self.at(point)
        for hint, prompt in zip(hints, self._prompts, strict=False):
            prompt.back.paint(theme.STEEL if hint.press == hovered else theme.RAISED, 0.9)

    def at(self, point: Point | None) -> str | None:
        for hint, prompt in zip(self._hints, self._prompts, strict=False):
            if (
                point
                and abs(point[1] - self._y) < prompt.height / 2
                and 0 < point[0] - prompt.node.get_x() < prompt.width
            ):
                return hint.press
        return None

    def centre_of(self, text: str) -> Point:
        prompt = self._prompts[[hint.text for hint in self._hints].index(text)]
        return prompt.node.get_x() + prompt.width / 2, self._y


class InteractionPrompt:
    """Such as "[E] Open the chest", centred at the height `y`. It is hidden while it has no text."""

    def __init__(self, parent: core.NodePath, y: float = -250) -> None:
        self.node = parent.attach_new_node("interaction")
        self.node.set_z(y)
        self._prompt = Prompt(self.node, 36)
        self._text, self._age = "", 0.0

    def draw(self, button: str, text: str, dt: float = 1.0) -> None:
        """Leave `button` empty for something that cannot be done yet, and let the text say why."""
        self._text, self._age = text, dt + self._age * (text == self._text)
        self._prompt.write(button, text)
        if text and self._age < 0.15 + dt:
            self.node.set_scale(1 - 0.3 * max(1 - self._age / 0.15, 0) ** 2)
        self._prompt.node.set_x(-self._prompt.width / 2)
