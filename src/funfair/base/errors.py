"""The one exception for mistakes that a user can mend."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    """Shown as one message with no traceback. Its text names the cause and, if known, the fix."""


def suggest(given: str, known: Iterable[str]) -> str:
    """The sentence that follows a complaint about an unknown name."""
    names = list(known)
    if not names:
        return "There are none to choose from."
    close = get_close_matches(given.lower(), names, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Choose from: {', '.join(names)}."
