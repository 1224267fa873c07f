"""What the map, the journal and the inventory share: a frame, prompts, and a queue of requests."""

from abc import ABC, abstractmethod
from collections import deque
from typing import Generic, TypeVar

from panda3d import core

from funfair.view import menu_sounds
from funfair.view.ui import Label, Panel, theme
from funfair.view.widgets.handle import Handle
from funfair.view.widgets.host import Host
from funfair.view.widgets.prompts import Hint, HintBar

Request = TypeVar("Request")

LEFT, RIGHT, TOP, BOTTOM, HEADER = -820, 820, 385, -405, 455


class Asker(Generic[Request]):
    """A widget that the player works. What they ask for waits in `requests`."""

    def __init__(self, host: Host) -> None:
        self.handle, self.requests = Handle(host), deque[Request]()

    def take(self) -> Request | None:
        """The oldest request not yet taken."""
        return self.requests.popleft() if self.requests else None


class Screen(Asker[Request], ABC):
    """It starts shut. Give it the menu's presses, draw it each frame, and `take` what the player has asked for."""

    def __init__(self, host: Host, parent: core.NodePath, title: str) -> None:
        super().__init__(host)
        self.title, self.is_open = title, False
        self.node = parent.attach_new_node(title)
        self.node.hide()
        Panel(self.node, 0, 0, *(1760, 1060) if host.canvas.floating else (9000, 9000), alpha=0.86, cut=40)
        self.heading = Label(self.node, title, LEFT, HEADER, 62, bold=True)
        Panel(self.node, 0, TOP + 22, RIGHT - LEFT, 4, theme.ACCENT, 1, cut=0)
        self.hints = HintBar(self.node, BOTTOM - 60)
        self._hinted: tuple[object, list[Hint]] = (None, [])

    def open(self) -> None:
        self.is_open = True
        self.handle.wake()
        self.node.show()

    def close(self) -> None:
        self.is_open = False
        self.node.hide()

    def press(self, name: str) -> bool:
        """Takes a Navigator's press, and returns whether it used it."""
        if not self.is_open:
            return False
        name = self.handle.refined(name)
        if name == "click":
            name = self.hints.at(self.handle.point(self.node)) or name
        if self._use("back" if name == "menu" else name):
            return True
        if closing := name in ("back", "menu") or (name == "right_click" and not self.handle.host.canvas.floating):
            self.handle.sound(menu_sounds.BACK)
            self.close()
        return closing

    @abstractmethod
    def _use(self, name: str) -> bool: ...

    def _hint(self, *hints: tuple[str, str]) -> None:
        """Each is a slot and its words."""
        point, controls = self.handle.point(self.node), self.handle.host.controls
        if (key := (hints, self.handle.pointing, controls.in_use, controls.device_in_use)) != self._hinted[0]:
            self._hinted = key, [Hint(slot, self.handle.button(slot), text) for slot, text in hints]
        self.hints.show(self._hinted[1], point)
