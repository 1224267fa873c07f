"""The tables of a world's file, and of the places that it includes. docs/worlds.md explains each."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from funfair.sim.datafile import Table, parse_data
from funfair.systems.atlas import Icon
from funfair.systems.character import Solid
from funfair.systems.cinematics import Cinematic
from funfair.systems.dialogue import Conversation
from funfair.systems.events import Name, Phrases, Words
from funfair.systems.inventory import Item, Recipe
from funfair.systems.navigation import Link
from funfair.systems.quests import Quest

Metres = Annotated[float, Meta(ge=-500, le=500)]
Length = Annotated[float, Meta(ge=0.1, le=500)]
Degrees = Annotated[float, Meta(ge=-360, le=360)]
Flat = tuple[Metres, Metres]
Spot = Annotated[tuple[Metres, ...], Meta(min_length=2, max_length=3)]  # with no height, it is on the floor
Line = Annotated[tuple[Flat, ...], Meta(min_length=2, max_length=100)]

_FEW, _MANY = Meta(max_length=300), Meta(max_length=2000)


class Land(Table, frozen=True):
    """A disc of ground, or with `to` a strip, or with `size` a rectangle. Each is laid over those before it."""

    at: tuple[Metres, Metres, Metres]
    radius: Annotated[float, Meta(ge=0, le=500)] = 0.0
    to: tuple[Metres, Metres, Metres] | None = None
    size: tuple[Length, Length] | None = None
    edge: Length = 6.0  # over which it blends into what was there
    rough: Annotated[float, Meta(ge=0, le=50)] = 0.0  # the height of its bumps
    wobble: Annotated[float, Meta(ge=0, le=50)] = 0.0  # how far its outline strays


class Wall(Table, frozen=True):
    points: Line
    base: Metres
    height: Length
    thickness: Length = 1.0
    look: Name = "wall"


class Hops(Table, frozen=True):
    """Jumps in a row. A point with a fourth number is the top of a pillar that wide."""

    points: Annotated[
        tuple[Annotated[tuple[Metres, ...], Meta(min_length=3, max_length=4)], ...], Meta(min_length=2, max_length=50)
    ]
    look: Name = "pillar"
    both_ways: bool = True


class Grove(Table, frozen=True):
    """Solids scattered over a disc, clear of paths, things and slopes."""

    at: Flat
    radius: Length
    count: Annotated[int, Meta(ge=1, le=100)]
    look: Name = "tree"
    width: tuple[Length, Length] = (0.7, 1.0)
    height: tuple[Length, Length] = (4.0, 7.0)


class Prop(Table, frozen=True):
    """Scenery that the view builds. Only lamps and fires are solid by themselves."""

    look: Name
    at: Spot
    heading: Degrees = 0.0
    size: Length = 1.0


class Hazard(Table, frozen=True):
    look: Literal["spores", "static", "embers"]
    at: Spot
    radius: Annotated[float, Meta(ge=0.5, le=30)]
    drain: Annotated[float, Meta(ge=0, le=1000)] = 14.0  # a second


class Thing(Table, frozen=True):
    id: Name
    kind: Literal[
        "person", "voice", "chest", "supply", "find", "tablet", "waystone", "beacon", "spring", "damper", "zone"
    ]
    at: Spot
    heading: Degrees = 0.0
    name: Annotated[str, Meta(max_length=60)] = ""
    item: str = ""  # of a supply or a find
    count: Annotated[int, Meta(ge=1, le=99)] = 1
    size: Annotated[float, Meta(ge=0.5, le=30)] = 3.0  # a zone's or a damper's radius, or how high a spring throws
    needs: Phrases = field(default=(), name="if")
    effects: Phrases = ()
    says: Words = ""


class Pack(Table, frozen=True):
    """Foes that wake together, and keep near the first one's post."""

    id: Name
    kinds: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=8)]
    at: Spot
    heading: Degrees = 0.0
    reach: Annotated[float, Meta(ge=2, le=40)] = 11.0
    needs: Phrases = field(default=(), name="if")  # until these hold it sleeps, and cannot be hurt
    shield: str = ""  # a part, which must be on for it to be hurt
    leaves: str = ""  # an item that the last one drops
    effects: Phrases = ()  # when all are down


class Region(Table, frozen=True):
    """A place belongs to the region whose middle is nearest, in radii."""

    id: Name
    name: Name
    at: Flat
    radius: Length


class Marker(Table, frozen=True):
    at: Spot
    heading: Degrees = 0.0


class Course(Table, frozen=True):
    start: Marker
    gates: Annotated[tuple[Marker, ...], Meta(min_length=1, max_length=100)]
    pads: Annotated[tuple[Marker, ...], Meta(max_length=100)] = ()


class Hint(Table, frozen=True):
    """Shown for as long as she is within `radius` and its conditions hold."""

    text: Annotated[str, Meta(max_length=200)] = ""  # a name in {braces} is a slot, shown as its control
    at: Spot | None = None  # with a height, she must be on that floor
    radius: Length = 15.0
    needs: Phrases = field(default=(), name="if")
    goal: str = ""  # an icon, for the compass to point at


class Errand(Table, frozen=True):
    """A step of the bot's walkthrough."""

    until: Phrases
    do: Annotated[Phrases, Meta(min_length=1)]


class Site(Table, frozen=True, kw_only=True):
    regions: Annotated[tuple[Region, ...], Meta(max_length=16)] = ()
    land: Annotated[tuple[Land, ...], _FEW] = ()
    paths: Annotated[tuple[Line, ...], Meta(max_length=50)] = ()
    solids: Annotated[tuple[Solid, ...], _MANY] = ()
    walls: Annotated[tuple[Wall, ...], Meta(max_length=50)] = ()
    hops: Annotated[tuple[Hops, ...], Meta(max_length=50)] = ()
    groves: Annotated[tuple[Grove, ...], Meta(max_length=50)] = ()
    props: Annotated[tuple[Prop, ...], _FEW] = ()
    hazards: Annotated[tuple[Hazard, ...], _FEW] = ()
    things: Annotated[tuple[Thing, ...], _MANY] = ()
    packs: Annotated[tuple[Pack, ...], Meta(max_length=100)] = ()
    part: Annotated[tuple[dict[str, Any], ...], _FEW] = ()
    icons: Annotated[tuple[Icon, ...], _FEW] = ()
    links: Annotated[tuple[Link, ...], _FEW] = ()
    hints: Annotated[tuple[Hint, ...], Meta(max_length=100)] = ()


class Level(Site, frozen=True, kw_only=True):
    name: Name
    start: Marker
    about: Words = ""
    size: Annotated[int, Meta(ge=20, le=600)] = 400  # metres each way, centred on the origin
    include: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()  # files of the game's own
    course: Course | None = None
    finale: Phrases = ()  # conversations and cinematics in which the game is not saved
    guide: Annotated[tuple[Errand, ...], _FEW] = ()
    speakers: dict[str, Name] = field(default_factory=dict)
    quests: Annotated[tuple[Quest, ...], _MANY] = ()
    items: Annotated[tuple[Item, ...], _MANY] = ()
    recipes: Annotated[tuple[Recipe, ...], _MANY] = ()
    conversations: Annotated[tuple[Conversation, ...], _MANY] = ()
    cinematics: Annotated[tuple[Cinematic, ...], _FEW] = ()


def read_place(text: str, origin: str) -> Site:
    return parse_data(text, origin, "adventure-place", Site)


def read_level(text: str, origin: str) -> Level:
    return parse_data(text, origin, "adventure-world", Level)
