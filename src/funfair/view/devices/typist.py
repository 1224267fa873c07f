"""The text that a keyboard types, in the player's own layout."""

import sys

from panda3d.core import ButtonEvent

ENTER, BACKSPACE, PASTE = "\r", "\b", "\x16"  # the last is what Ctrl+V types
_EDITING_KEYS = {"enter": ENTER, "backspace": BACKSPACE}
_MODIFIERS = ("control", "alt", "meta")


class Typist:
    """While it is claimed, keys type instead of moving controls. Only Escape still does that.

    A claim lasts for one poll, so a text field that is covered or thrown away cannot keep the keyboard.
    """

    def __init__(self) -> None:
        self.listening = False
        self._claimed = False
        self._text = ""
        self._modifiers: set[str] = set()
        self._newest_key = ""
        self._echo = ""  # what a key held since before the claim goes on repeating

    def claim(self) -> None:
        self._claimed = True

    def take(self) -> str:
        """What was typed since the last call: printable characters, ENTER, BACKSPACE and PASTE."""
        text, self._text = self._text, ""
        return text

    def add(self, text: str) -> None:
        """Types as a keyboard would, for a script or a test."""
        self._text += text

    def begin_poll(self) -> None:
        self.listening, self._claimed = self._claimed, False
        if not self.listening:
            self._text = ""

    def read(self, event: ButtonEvent) -> None:
        kind, name = event.type, event.button.name
        if kind == ButtonEvent.T_raw_down:
            self._newest_key = name
        elif kind == ButtonEvent.T_raw_up and name == self._newest_key:
            self._echo = ""
        elif name in _MODIFIERS:
            (self._modifiers.discard if kind == ButtonEvent.T_up else self._modifiers.add)(name)
        elif character := self._character(event):
            if not self.listening:
                self._echo = character
            elif character != self._echo:
                self._text, self._echo = self._text + character, ""

    def release(self) -> None:
        self._modifiers.clear()
        self._echo = ""

    def _character(self, event: ButtonEvent) -> str:
        if event.type in (ButtonEvent.T_down, ButtonEvent.T_repeat):
            name = event.button.name
            return PASTE if name == "v" and "meta" in self._modifiers else _EDITING_KEYS.get(name, "")
        if event.type != ButtonEvent.T_keystroke:
            return ""
        character = chr(event.keycode)
        # On Windows, Ctrl with Alt is AltGr, and Panda3D answers Ctrl+V by typing the clipboard itself.
        in_shortcut = "meta" in self._modifiers or self._modifiers == {"control"}
        if in_shortcut and not character.isascii() and sys.platform != "win32":
            return PASTE * (self._newest_key == "v")  # a layout with no Latin letters has the key in V's place
        return character if character == PASTE or (character.isprintable() and not in_shortcut) else ""
