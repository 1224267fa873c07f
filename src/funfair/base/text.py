"""Text from outside, made fit to show and to store."""

import json
import unicodedata


def printable(name: str) -> str:
    """A file's name may hold control characters, or bytes that are not text at all."""
    letters = unicodedata.normalize("NFC", name)
    return " ".join("".join(letter if letter.isprintable() else " " for letter in letters).split())


def toml_string(text: str) -> str:
    return json.dumps(printable(text), ensure_ascii=False)  # for printable text, JSON's escapes are TOML's
