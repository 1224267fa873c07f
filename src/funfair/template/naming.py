"""Names for a new game, from the name of its folder."""

import keyword
import re
import sys
import unicodedata
from collections.abc import Callable
from importlib.metadata import entry_points, requires
from importlib.util import find_spec
from itertools import chain, count
from typing import NamedTuple

from funfair.base.text import printable
from funfair.game.registry import GROUP

_LONGEST = 24
# What a project's own environment or folders will hold, whether or not this one does.
_RESERVED = {"funfair", "pytest", "pluggy", "iniconfig", "conftest", "test", "tests", "src", "vendor", "gltf", "xr"}


class Names(NamedTuple):
    title: str  # on screen
    game: str  # on the command line
    package: str  # in Python


def names_for(folder_name: str) -> Names:
    """None of them hides a game or a module that is installed."""
    written = printable(folder_name.replace("_", " ").replace("-", " "))
    title = " ".join(word[0].upper() + word[1:] for word in written.split())[:_LONGEST].strip() or "My Game"
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", written.casefold()) if not unicodedata.combining(c))
    plain = "-".join(re.findall(r"[a-z0-9]+", re.sub("['’]", "", unaccented)))[:_LONGEST].strip("-") or "my-game"
    games = {entry.name.lower() for entry in entry_points(group=GROUP)}
    game = _first_free(plain, "-", games.__contains__)
    package = ("game_" if game[0].isdigit() else "") + game.replace("-", "_")
    return Names(title, game, _first_free(package, "_", _is_module))


def _first_free(name: str, joint: str, is_taken: Callable[[str], bool]) -> str:
    numbered = (f"{name}{joint}game{joint}{number}" for number in count(2))
    return next(choice for choice in chain([name, f"{name}{joint}game"], numbered) if not is_taken(choice))


def _is_module(name: str) -> bool:
    needed = {re.split(r"[^\w-]", line)[0].lower().replace("-", "_") for line in requires("funfair") or ()}
    if keyword.iskeyword(name) or name in sys.stdlib_module_names | _RESERVED | needed or name in sys.modules:
        return True
    # A bare folder on the path, such as the new game's own, has no origin and hides nothing.
    return (found := find_spec(name)) is not None and found.origin is not None
