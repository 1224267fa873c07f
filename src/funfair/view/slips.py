"""Names an author's mistake in a view, where it would otherwise do nothing and say nothing."""

import inspect
import re
import sys
import warnings
from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any

from funfair.art.sound import Song, Sound
from funfair.base.editions import modules_of
from funfair.base.errors import suggest

if TYPE_CHECKING:
    from funfair.view.game_view import GameView, Match

_CALLED_ELSEWHERE = {"music": "soundtrack", "song": "soundtrack", "sounds": "cues", "update": "draw"}
_SET_BY_THE_KIT = "camera", "school"


def check_view_class(view: "type[GameView[Any]]", kit: type) -> None:
    own, name = vars(view), view.__name__
    for member in own.keys() & vars(kit).keys():
        for kind in classmethod, property:
            if isinstance(vars(kit)[member], kind) and inspect.isfunction(own[member]):
                raise TypeError(f"{name}.{member} needs @{kind.__name__} above it")
    if member := next((member for member in _SET_BY_THE_KIT if member in own), ""):
        raise TypeError(f"{name}.{member} would be overwritten. Set self.{member} in __init__, after super().__init__")
    if isinstance(view.cameras, str) or not view.cameras:
        raise TypeError(f'{name}.cameras must be a tuple of names. One needs a comma after it: ("chase",)')
    if not isinstance(view.soundtrack, Song | None):
        raise TypeError(f"{name}.soundtrack must be a Song, such as stock.JOLLY, not {type(view.soundtrack).__name__}")
    cues = view.cues.items() if isinstance(view.cues, Mapping) else [(None, None)]
    if not all(isinstance(kind, str) and isinstance(sound, Sound) for kind, sound in cues):
        raise TypeError(f'{name}.cues gives a Sound for the name of each kind of event: {{"bump": stock.THUD}}')
    hooks = [member for member in vars(kit) if member[0] != "_"]
    for member in own:
        if member[0] != "_" and not any(hasattr(base, member) for base in view.__bases__):
            meant = _CALLED_ELSEWHERE.get(member) or next(iter(get_close_matches(member, hooks, 1, 0.8)), None)
            if meant and meant not in own and _is_unused(member, view):
                raise TypeError(f"Nothing uses {name}.{member}. Did you mean '{meant}'? If not, begin it with _")


def check_cues(view: "type[GameView[Any]]", kit: type, match: "Match") -> None:
    """Rules declare no kinds of event, so this goes by the words in their source and in the level.

    It only warns, since a sound game may name an event in another package, or in another level.
    """
    if not view.cues or not (own := _source(view)):
        return
    rules = _source_around(type(match.rules).__mro__).replace(own, "")
    words = {*_words(rules), *_words(rules.lower()), *_words(match.setup.source)}  # an enum's names are lowered
    for kind in view.cues:
        if rules.strip() and not words.issuperset(_words(kind)):
            close = get_close_matches(kind.lower(), words, 1)
            fix = suggest(kind, close) if close else "If they build the name from parts, put it in a comment there."
            warnings.warn(f"{view.__name__}.cues has '{kind}', but the rules name no such event. {fix}", stacklevel=3)
    if not re.search(r"play_cues|\.cues", _source_around(view.__mro__[: view.__mro__.index(kit)])):
        warnings.warn(f"{view.__name__}.cues are never played. Call self.play_cues in `draw`.", stacklevel=3)


def _is_unused(member: str, view: type) -> bool:
    return _words(_source_around([view])).count(member) == 1


def _source_around(classes: Iterable[type]) -> str:
    """Of all that is imported from the packages that hold them. It is empty where there is no source."""
    homes = [sys.modules[kind.__module__] for kind in classes if kind.__module__ in sys.modules]
    packages = {home.__package__ or home.__name__ for home in homes}
    return "\n".join(_source(module) for package in packages for module in modules_of(package).values())


def _source(thing: Any) -> str:
    with suppress(OSError, TypeError, SyntaxError):
        return inspect.getsource(thing)
    return ""


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text)
