"""A conversation: the line being spoken, and what may be said in reply."""

from functools import partial

from panda3d import core

from funfair.art.colour import Colour
from funfair.systems.dialogue import GO_ON, Page
from funfair.view import menu_sounds
from funfair.view.geometry import set_shown
from funfair.view.ui import Item, theme
from funfair.view.ui.dialogue import Dialogue
from funfair.view.widgets.host import Host
from funfair.view.widgets.listing import Listing, hover, work
from funfair.view.widgets.prompts import Prompt
from funfair.view.widgets.screen import Asker

_RIGHT, _WIDTH, _ABOVE = 760, 980, 250
_SETTLING = 0.25  # seconds for which new choices ignore a press, which was meant for the line before


class ConversationWidget(Asker[int]):
    """Its request is a reply. `colours` gives speakers theirs, by the name that is shown."""

    def __init__(self, host: Host, parent: core.NodePath, colours: dict[str, Colour] | None = None) -> None:
        super().__init__(host)
        self.node = host.canvas.anchor(parent, 0, -1)
        self.node.hide()
        self._dialogue, self._colours = Dialogue(self.node), colours or {}
        self.menu = Listing(self.node, _RIGHT - _WIDTH, 0, _WIDTH, 6)
        self._prompt = Prompt(self.node, 24)
        self._page: Page | None = None
        self._choices: tuple[str, ...] = ()
        self._offered_for = 0.0

    @property
    def is_open(self) -> bool:
        return self._page is not None

    def press(self, name: str) -> bool:
        """Takes a Navigator's press, and returns whether it used it. It leaves "menu" for pausing."""
        if self._page is None or name == "menu":
            return False
        if self.requests:  # a second press must not answer a page that the player has yet to see
            return True
        if not self._choices and name in ("confirm", "click"):
            self.handle.sound(menu_sounds.MOVE)
            self.requests.append(GO_ON)
        elif self._choices and (self._offered_for >= _SETTLING or name not in ("confirm", "click")):
            work(self.menu, self.handle, name)
            self._mark()
        return True

    def draw(self, page: Page | None, dt: float) -> None:
        last, self._page = self._page, page
        set_shown(self.node, page is not None)
        if page is None:
            self.requests.clear()
            self._choices = ()
            return
        if last is None:
            self.handle.wake()
        self._dialogue.say(page.speaker, page.words, page.seconds, self._colours.get(page.speaker, theme.ACCENT))
        choices = page.choices if page.typed else ()
        self._offered_for += dt
        if choices != self._choices:
            self._choices, self._offered_for, self.menu.index = choices, 0.0, 0
            self._mark()
            self.menu.node.set_z(_ABOVE + self.menu.height)
        set_shown(self.menu.node, bool(choices))
        if choices and hover(self.menu, self.handle):
            self._mark()
        self.handle.point(self.node)
        self._prompt.write(self.handle.button("confirm"), ("Say it" if choices else "Go on") * page.typed)
        self._prompt.node.set_pos(_RIGHT - 40 - self._prompt.width, 0, 42)

    def _mark(self) -> None:
        if self._choices:
            self.menu.items = ()
            self.menu.show(
                [
                    Item(text, partial(self.requests.append, index + 1), "dot" * (index == self.menu.index))
                    for index, text in enumerate(self._choices)
                ]
            )
