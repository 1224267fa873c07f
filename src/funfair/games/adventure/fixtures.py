"""What stands in a world, with its height found and its phrases read: things, puzzle parts and packs of foes."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from funfair.games.adventure.level import Pack, Prop, Spot, Thing
from funfair.games.adventure.tuning import Kind, Tuning
from funfair.sim.datafile import FieldError
from funfair.systems.atlas import Icon
from funfair.systems.character import Point, Solid
from funfair.systems.circuits import Part
from funfair.systems.events import Condition, Effect, Lexicon
from funfair.systems.inventory import Inventory
from funfair.systems.moves import check_name

Settle = Callable[[Spot], Point]

TALKERS = ("person", "voice", "tablet")  # each opens the conversation that has its id

# The width and height of those that cannot be walked through.
_BULK = {
    "person": (0.8, 1.9),
    "chest": (1.1, 0.8),
    "tablet": (0.9, 1.9),
    "waystone": (0.9, 2.2),
    "beacon": (2.0, 6.0),
    "charger": (1.1, 1.9),
    "generator": (1.1, 1.9),
}
_PROP_BULK = {"lamp": (0.1, 1.0), "fire": (1.7, 1.9)}  # for each metre of `size`
_GOALS = "generator", "switch", "plate", "door"  # they have an icon only for a task or a hint to point at
# The icon's shape, and from how far the compass shows it.
_ICONS = {
    "person": ("person", 45),
    "chest": ("chest", 35),
    "supply": ("resource", 14),
    "find": ("key", 40),
    "tablet": ("star", 30),
    "waystone": ("camp", 30),
    "beacon": ("tower", 90),
    "charger": ("bolt", 45),
}


class Fixture(NamedTuple):
    """A thing, or a part of a puzzle that has a place. `kind` is that of either."""

    id: str
    kind: str
    at: Point
    heading: float = 0.0
    name: str = ""
    size: float = 0.0
    item: str = ""
    amount: int = 1
    needs: tuple[Condition, ...] = ()
    effects: tuple[Effect, ...] = ()
    says: str = ""


class Band(NamedTuple):
    pack: Pack
    at: Point
    members: range  # of the island's posts
    needs: tuple[Condition, ...]
    effects: tuple[Effect, ...]


class Post(NamedTuple):
    """Where one foe waits."""

    id: str
    look: str  # the id of its kind
    kind: Kind
    at: Point
    heading: float
    band: int


def fixture_of(thing: Thing, place: str, origin: str, lexicon: Lexicon, items: Inventory, settle: Settle) -> Fixture:
    name = thing.name or thing.kind.capitalize()
    if thing.kind in ("supply", "find"):
        check_name(thing.item, [*items.numbers], f"{place}.item", origin)
        name = thing.name or items.items[items.numbers[thing.item]].name
    if thing.kind in TALKERS:
        lexicon.cue(f"talk {thing.id}", f"{place}.id", origin)
    needs = lexicon.conditions(thing.needs, f"{place}.if", origin)
    effects = lexicon.effects(thing.effects, f"{place}.effects", origin, needs)
    details = thing.size, thing.item, thing.count, needs, effects, thing.says
    return Fixture(thing.id, thing.kind, settle(thing.at), thing.heading, name, *details)


def part_fixtures(parts: Sequence[Part]) -> Iterator[Fixture]:
    for part in parts:
        if part.at:
            yield Fixture(part.id, part.kind, part.at, name=part.name or part.kind.capitalize(), size=part.reach)


def posts_of(pack: Pack, band: int, tuning: Tuning, settle: Settle) -> Iterator[Post]:
    """The first stands at the pack's place, and the rest in a ring round it."""
    for number, look in enumerate(pack.kinds):
        turn, span = math.tau * number / max(len(pack.kinds) - 1, 1) + band, 3.0 * (number > 0)
        at = settle((pack.at[0] + span * math.cos(turn), pack.at[1] + span * math.sin(turn), *pack.at[2:]))
        yield Post(f"{pack.id}-{number + 1}", look, tuning.foes[look], at, pack.heading + 70 * number, band)


def check_pack(pack: Pack, place: str, origin: str, tuning: Tuning, items: Inventory, parts: Sequence[Part]) -> None:
    for number, kind in enumerate(pack.kinds, 1):
        check_name(kind, [*tuning.foes], f"{place}.kinds[{number}]", origin)
    if pack.leaves:
        check_name(pack.leaves, [*items.numbers], f"{place}.leaves", origin)
    if pack.shield and not parts:
        raise FieldError(f"{place}.shield", "it names a part, and there are none. Add a [[part]].", origin)
    if pack.shield:
        check_name(pack.shield, [part.id for part in parts], f"{place}.shield", origin)


def bulk_of(fixtures: Sequence[Fixture], props: Sequence[Prop]) -> Iterator[Solid]:
    for fixture in fixtures:
        if fixture.kind in _BULK:
            width, height = _BULK[fixture.kind]
            yield Solid(fixture.at, (width, width, height), "cylinder")
    for prop in props:
        if prop.look in _PROP_BULK:
            width, height = (share * prop.size for share in _PROP_BULK[prop.look])
            yield Solid((prop.at[0], prop.at[1], prop.at[2]), (width, width, height), "cylinder")


def icons_of(fixtures: Sequence[Fixture], bands: Sequence[Band], posts: Sequence[Post]) -> Iterator[Icon]:
    """One that waits on a condition is hidden until an effect shows it."""
    for fixture in fixtures:
        if fixture.kind in _ICONS:
            shape, reach = _ICONS[fixture.kind]
            yield Icon(fixture.id, shape, fixture.at[:2], fixture.name, not fixture.needs, reach)
        elif fixture.kind in _GOALS:
            yield Icon(fixture.id, "puzzle", fixture.at[:2], fixture.name, False)
    for band in bands:
        kind = posts[band.members[0]].kind
        yield Icon(band.pack.id, "boss" if kind.boss else "enemy", band.at[:2], kind.name, not band.needs, 25)
