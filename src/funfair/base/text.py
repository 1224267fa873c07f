"""Text made fit to show and to store."""

import json
import unicodedata


def printable(text: str, longest: int | None = None) -> str:
    """One line, with nothing in it that a terminal or a screen would obey, and no bytes that are not text at all."""
    letters = unicodedata.normalize("NFC", text)
    return " ".join("".join(letter if letter.isprintable() else " " for letter in letters).split())[:longest].rstrip()


def toml_string(text: str) -> str:
    return json.dumps(printable(text), ensure_ascii=False)  # for printable text, JSON's escapes are TOML's


def minutes_text(seconds: float) -> str:
    """Such as 1:07, rounded down."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
