"""The screen that asks for a name, a code or an invite."""

import re
import sys
from collections.abc import Callable, Sequence
from functools import partial

from funfair.base.errors import UserError
from funfair.base.text import printable
from funfair.input.controls import FIRM
from funfair.view import menu_sounds
from funfair.view.devices import clipboard
from funfair.view.devices.typist import BACKSPACE, ENTER, PASTE
from funfair.view.shell.director import Director
from funfair.view.shell.page import MARGIN, MENU_TOP, Page, hints
from funfair.view.ui import Field, Item, KeyGrid
from funfair.view.ui.field import FIELD_HEIGHT
from funfair.view.ui.navigation import BINDINGS

_WIDTH = 1080
_PLAIN = ("1234567890-=", "qwertyuiop[]", "asdfghjkl:/?", "zxcvbnm,.'&!")
_SHIFTED = ('@#$%*+()";_~', *map(str.upper, _PLAIN[1:]))
_CODE = ("ABCDEFGHIJKL", "MNOPQRSTUVWX", "YZ0123456789")
_UP_AND_DOWN = (*BINDINGS.controls("up"), *BINDINGS.controls("down"))
_WITH_NO_SIDEWAYS = ("joy:axis", "wheel:", "mouse:wheel", "vr:")
_PASTE_KEYS = "Cmd+V" if sys.platform == "darwin" else "Ctrl+V"


class EntryPage(Page):
    """On Done it closes, then calls `done` with the text. A `code` holds only capitals and digits."""

    def __init__(
        self,
        director: Director,
        title: str,
        subtitle: str,
        text: str,
        done: Callable[[str], None],
        *,
        longest: int,
        code: bool = False,
    ) -> None:
        super().__init__(director, title, subtitle, width=_WIDTH)
        self._done, self._longest, self._code = done, longest, code
        self._shifted, self._complaint = False, ""
        self.text = self._allowed(printable(text))[:longest]
        self.field = Field(self.left, MARGIN, MENU_TOP, _WIDTH, 64 if code else 44)
        self.menu.node.remove_node()
        lengths = [*map(len, self._rows()), len(self._commands())]
        self.menu = self._grid = KeyGrid(self.left, MARGIN, MENU_TOP, _WIDTH, lengths, FIELD_HEIGHT + 24)
        if self.app.controls.in_use == "keyboard":
            self.menu.index = sum(lengths) - 1  # Done, which is what Enter does
        self.app.controls.watch(self._control_moved)
        self._typist = self.app.devices.typist
        self._typist.take()
        self._typist.claim()

    def items(self) -> Sequence[Item]:
        letters = [Item(letter, partial(self._type, letter)) for letter in "".join(self._rows())]
        about = self._complaint
        return [item._replace(about=about) for item in (*letters, *self._commands())]

    def refresh(self) -> None:
        self.field.write(self.text)
        super().refresh()

    def press(self, name: str) -> None:
        if name in ("back", "menu"):
            super().press(name)
        elif name == "view":
            self._delete()
            self._respond("moved")
        else:  # not through Page, which would spell out a private code in the crash log
            self._complaint = ""
            response = self.menu.press(name, self._pointed_at())
            self._respond("refused" if self._complaint else response)

    def update(self, dt: float) -> None:
        device_changed = self._hinted_for != self.app.controls.in_use
        super().update(dt)
        if device_changed:
            self._hints.write(self._prompts())
        self.field.update(dt)
        if typed := self._typist.take():
            before_enter, entered, _ = typed.partition(ENTER)
            for character in before_enter:
                {BACKSPACE: self._delete, PASTE: self._paste}.get(character, partial(self._type, character))()
            if entered:
                self.app.mixer.play(menu_sounds.CONFIRM)
                self.director.attempt(self._finish)
                return
            self._respond("refused" if self._complaint else "moved")
        self._typist.claim()

    def _rows(self) -> Sequence[str]:
        return _CODE if self._code else _SHIFTED if self._shifted else _PLAIN

    def _commands(self) -> list[Item]:
        for_words = [] if self._code else [Item("Shift", self._shift), Item("Space", partial(self._type, " "))]
        editing = [Item("Delete", self._delete), Item("Paste", self._paste)]
        return [*for_words, *editing, Item("Cancel", self.back), Item("Done", self._finish)]

    def _prompts(self) -> str:
        in_use = self.app.controls.in_use
        if in_use == "keyboard":
            return f"[Enter]  Done      [{_PASTE_KEYS}]  Paste      {hints(self.app, ('menu', 'Cancel'))}"
        if in_use == "vr":
            return hints(self.app, ("click", "Choose"), ("menu", "Cancel"))
        return hints(self.app, ("confirm", "Choose"), ("view", "Delete"), ("back", "Cancel"))

    def _control_moved(self, device: str, control: str, value: float) -> None:
        if control in _UP_AND_DOWN and value >= FIRM:
            self._grid.single_file = control.startswith(_WITH_NO_SIDEWAYS)

    def _allowed(self, text: str) -> str:
        return re.sub("[^0-9A-Z]", "", text.upper()) if self._code else text

    def _type(self, text: str) -> None:
        text = self.text + self._allowed(text)
        self.text, self._shifted = text[: self._longest], False
        self._complaint = f"There is room for {self._longest} characters." * (len(text) > self._longest)

    def _delete(self) -> None:
        self.text, self._complaint = self.text[:-1], ""

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _paste(self) -> None:
        try:
            pasted = self._allowed(printable(clipboard.paste()))
        except UserError as error:
            self._complaint = str(error)
            return
        if self._code and 0 < len(pasted) <= self._longest:
            self.text, self._complaint = pasted, ""
        elif pasted and not self._code:
            self._type(pasted)
        else:
            self._complaint = f"The clipboard holds no {'code' if self._code else 'text'}."

    def _finish(self) -> None:
        self.director.pop()
        self._done(self.text)
