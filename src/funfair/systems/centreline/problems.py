"""Mistakes in a table of points."""

from funfair.base.errors import UserError


class TableError(UserError):
    """A mistake whose message lacks only the name of its file."""

    def __init__(self, problem: str, line: int | None = None) -> None:
        super().__init__(problem if line is None else f"line {line}: {problem}")


def shown(text: str) -> str:
    """Text from the file, short and tame enough for a message."""
    text = text.strip()
    return repr(text if len(text) <= 40 else f"{text[:40]}...")
