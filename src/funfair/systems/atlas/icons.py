"""Icons that appear and vanish on events, and the player's markers. North is +y and east is +x."""

import math
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from itertools import compress
from typing import Annotated, Any, NamedTuple, TypeVar

import numpy as np
from msgspec import Meta, Struct

from funfair.sim.datafile import FieldError, Table, parse_data
from funfair.systems.events import Effect, Lexicon, Mediator, Name, nearest

MOST_ICONS, MOST_MARKERS = 20_000, 8
SHAPES = (
    *("chest", "person", "camp", "home", "quest", "puzzle", "enemy", "boss", "resource", "crystal"),
    *("gate", "tower", "ship", "cave", "flag", "bolt", "star", "key", "dot"),
)

# Add these to a game's command.
MARK_FIELDS = (("mark_act", "i1"), ("mark_x", "f4"), ("mark_y", "f4"))

World = TypeVar("World")
Metres = Annotated[float, Meta(ge=-1e6, le=1e6)]
Bounds = tuple[Metres, Metres, Metres, Metres]  # west, south, east, north


class Icon(Table, frozen=True):
    id: Name
    shape: Name
    at: tuple[Metres, Metres]
    name: Annotated[str, Meta(max_length=60)] = ""
    shown: bool = True  # at the start
    reach: Annotated[float, Meta(ge=0, le=1e7)] = 60.0  # the compass shows it from this near


class AtlasFile(Table, frozen=True):
    bounds: Bounds
    icons: Annotated[tuple[Icon, ...], Meta(max_length=MOST_ICONS)] = ()


class Marker(NamedTuple):
    number: int  # from 1
    x: float
    y: float


class Mark(NamedTuple):
    """A request. An `act` of 1 adds a marker at x, y. One of minus N removes marker N."""

    act: int = 0
    x: float = 0.0
    y: float = 0.0

    @classmethod
    def of(cls, command: Any) -> "Mark":
        return cls(int(command["mark_act"]), float(command["mark_x"]), float(command["mark_y"]))


class SavedChart(Struct):
    shown: dict[str, bool] = {}  # only where it differs from the start
    markers: list[tuple[int, float, float]] = []


class Chart(Struct):
    """The map's part of State. Its fields are replaced and never changed, so a shallow copy is an observation."""

    shown: bytes  # by icon, 0 or 1
    markers: tuple[Marker, ...] = ()  # oldest first
    unknown: tuple[tuple[str, bool], ...] = ()


class Atlas:
    """It never changes, and belongs in Rules. Its methods work on a Chart."""

    def __init__(self, icons: Sequence[Icon], bounds: Bounds, lexicon: Lexicon | None = None, origin: str = "") -> None:
        (lexicon or Lexicon()).declare("icon", (icon.id for icon in icons), "icons", origin)
        west, south, east, north = bounds
        if east - west < 1 or north - south < 1:
            raise FieldError("bounds", "write [west, south, east, north], at least 1 m each way.", origin)
        for number, icon in enumerate(icons, 1):
            if not (west <= icon.at[0] <= east and south <= icon.at[1] <= north):
                raise FieldError(f"icons[{number}].at", f"'{icon.id}' is outside `bounds`. Widen them.", origin)
        self.icons, self.bounds = tuple(icons), bounds
        self.numbers = {icon.id: number for number, icon in enumerate(icons)}
        self.places = np.array([icon.at for icon in icons], float).reshape(-1, 2)

    def new(self) -> Chart:
        return Chart(bytes(icon.shown for icon in self.icons))

    def connect(
        self,
        mediator: Mediator[World],
        chart_of: Callable[[World], Chart],
        shown_by: Iterable[str] = ("show", "activate"),
        hidden_by: Iterable[str] = ("hide", "deactivate", "opened", "destroyed"),
    ) -> None:
        """An icon follows these events when they name its id."""
        verbs = dict.fromkeys(shown_by, True) | dict.fromkeys(hidden_by, False)

        def handle(world: World, effect: Effect) -> None:
            self.show(chart_of(world), effect.name, verbs[effect.verb])

        mediator.add("atlas", verbs, handle)

    def show(self, chart: Chart, name: str, shown: bool = True) -> None:
        """An object that has no icon is let by."""
        number = self.numbers.get(name)
        if number is not None and chart.shown[number] != shown:
            whole = memoryview(chart.shown)
            chart.shown = b"".join((whole[:number], bytes([shown]), whole[number + 1 :]))

    def shown(self, chart: Chart) -> list[Icon]:
        return list(compress(self.icons, chart.shown))

    def mark(self, chart: Chart, mark: Mark) -> bool:
        """Whether it changed anything. One marker too many takes the place of the oldest."""
        before = chart.markers
        if mark.act < 0:
            chart.markers = tuple(marker for marker in before if marker.number != -mark.act)
        elif mark.act == 1 and math.isfinite(mark.x) and math.isfinite(mark.y):
            kept = before[1 - MOST_MARKERS :]
            number = min(set(range(1, MOST_MARKERS + 1)) - {marker.number for marker in kept})
            chart.markers = (*kept, Marker(number, *self.clamped(mark.x, mark.y)))
        return chart.markers != before

    def clamped(self, x: float, y: float) -> tuple[float, float]:
        west, south, east, north = self.bounds
        return float(min(max(x, west), east)), float(min(max(y, south), north))

    def observe(self, chart: Chart) -> Chart:
        return copy(chart)

    def save(self, chart: Chart) -> SavedChart:
        changed = {icon.id: bool(now) for icon, now in zip(self.icons, chart.shown, strict=True) if now != icon.shown}
        return SavedChart(changed | dict(chart.unknown), [(number, x, y) for number, x, y in chart.markers])

    def load(self, saved: SavedChart) -> tuple[Chart, list[str]]:
        """Also returns a sentence for each id that is no longer known. The next save keeps those."""
        markers = {
            number: Marker(number, *self.clamped(x, y))
            for number, x, y in saved.markers
            if 1 <= number <= MOST_MARKERS and math.isfinite(x + y)
        }
        unknown = tuple((name, shown) for name, shown in saved.shown.items() if name not in self.numbers)
        shown = bytes(saved.shown.get(icon.id, icon.shown) for icon in self.icons)
        notes = [f"The map icon '{name}' is no longer in the game. Its state is kept." for name, _ in unknown]
        return Chart(shown, tuple(markers.values()), unknown), notes


def read_atlas(text: str, origin: str, lexicon: Lexicon | None = None, shapes: Sequence[str] = SHAPES) -> Atlas:
    content = parse_data(text, origin, "atlas", AtlasFile)
    for number, icon in enumerate(content.icons, 1):
        if icon.shape not in shapes:
            raise FieldError(
                f"icons[{number}].shape", f"'{icon.shape}' is not known. {nearest(icon.shape, shapes)}", origin
            )
    return Atlas(content.icons, content.bounds, lexicon, origin)
