"""A world, read from its file and put together. Nothing in it changes, so any number of matches can share one."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import Any

import numpy as np
from msgspec.structs import replace

from funfair.base.arrays import Floats, Ints
from funfair.games.adventure import DATA
from funfair.games.adventure import fixtures as fitting
from funfair.games.adventure.fixtures import Band, Fixture, Post
from funfair.games.adventure.guide import Chore, chores_of
from funfair.games.adventure.hints import advice_of
from funfair.games.adventure.land import DRY, ground_of, grove_solids, hop_links, hop_solids, wall_solids
from funfair.games.adventure.level import Flat, Level, Marker, Region, Site, Spot, read_level, read_place
from funfair.games.adventure.state import TICK_RATE, Foe, Mood
from funfair.games.adventure.story import Text, format_of, new_lexicon, story_of
from funfair.games.adventure.tuning import own_tuning
from funfair.sim.datafile import FieldError, read_file
from funfair.systems.atlas import Atlas
from funfair.systems.character import Point, Walker, World
from funfair.systems.circuits import Circuit, parts_from
from funfair.systems.moves import check_name

REACH = 2.4  # from which a thing can be used
_CLOSE_UP = 20.0  # nothing is planted in the way of a cinematic's shot that is shorter
_SQUARE = 8.0  # of the grid by which things and hazards are found


class Island:
    def __init__(self, text: str, origin: str) -> None:
        self.level = level = read_level(text, origin)
        self.tuning, self._lexicon = own_tuning(), new_lexicon()
        sites, texts = _included(level, origin)
        self._sites = [*sites, (level, origin)]
        self.quests, self.items, self.talks, self.films = story_of(level, origin, texts, self._lexicon)
        self.regions: list[Region] = self._all("regions") or [Region("landing", level.name, (0, 0), level.size)]
        self.paths: list[tuple[Flat, ...]] = self._all("paths")
        self.ground = ground_of(self._all("land"), level.size)
        self.solids = self._all("solids") + [solid for wall in self._all("walls") for solid in wall_solids(wall)]
        self.solids += (solid for hops in self._all("hops") for solid in hop_solids(hops, self.ground))
        self.links = self._all("links") + [link for hops in self._all("hops") for link in hop_links(hops)]
        self._floors = Walker(World(self.ground, [solid for solid in self.solids if not solid.moves]))
        self._furnish()
        self._muster()
        self._lay_course(origin)
        self.solids += grove_solids(self._all("groves"), self.ground, [*self._kept_clear()])
        self.bulk = [*fitting.bulk_of(self.things, self.props)]  # solid, and drawn as the things that they are
        self.things_in = _grid([(thing.at, max(thing.size, REACH + 1)) for thing in self.things])
        self.hazards_in = _grid([(hazard.at, hazard.radius) for hazard in self.hazards])
        self._cross_check(origin)

    def region_numbers(self, x: Floats, y: Floats) -> Ints:
        return np.argmin([np.hypot(x - one.at[0], y - one.at[1]) / one.radius for one in self.regions], axis=0)

    def region_at(self, x: float, y: float) -> Region:
        return min(self.regions, key=lambda one: math.dist((x, y), one.at) / one.radius)

    def is_opened(self, spent: bytes, id: str) -> bool:
        return id in self.numbers and bool(spent[self.numbers[id]])

    def is_powered(self, live: bytes, id: str) -> bool:
        return id in self.part_numbers and bool(live[self.part_numbers[id]])

    def is_fighting(self, foes: Sequence[Foe], kind: str) -> bool:
        pairs = zip(self.posts, foes, strict=False)  # a time attack has no foes
        return any(post.look == kind and foe.mood in (Mood.HUNTING, Mood.REELING) for post, foe in pairs)

    def _all(self, key: str) -> list[Any]:
        return [entry for site, _ in self._sites for entry in getattr(site, key)]

    def _each(self, key: str) -> Iterator[tuple[Any, str, str]]:
        """With its field and its file, for errors."""
        for site, origin in self._sites:
            for number, entry in enumerate(getattr(site, key), 1):
                yield entry, f"{key}[{number}]", origin

    def _settle(self, spot: Spot) -> Point:
        x, y = float(spot[0]), float(spot[1])
        return x, y, float(spot[2]) if len(spot) > 2 else round(self._floors.floor_under(x, y, math.inf, {}), 3)

    def _furnish(self) -> None:
        parts = [part for site, origin in self._sites for part in parts_from(site.part, origin)]
        self.things: list[Fixture] = []
        for site, origin in self._sites:
            for key in ("things", "packs"):
                self._lexicon.declare("object", (entry.id for entry in getattr(site, key)), key, origin)
            self._lexicon.declare("object", (part["id"] for part in site.part), "part", origin)
        self.circuit = Circuit(parts, TICK_RATE)
        for thing, place, origin in self._each("things"):
            self.things.append(fitting.fixture_of(thing, place, origin, self._lexicon, self.items, self._settle))
            self._check_dry(self.things[-1].at, f"{place}.at", origin)
        for site, origin in self._sites:
            for number, table in enumerate(site.part, 1):
                self._check_dry(table.get("at", (0, 0, DRY)), f"part[{number}].at", origin)
        self.things += fitting.part_fixtures(parts)
        self.numbers = {thing.id: number for number, thing in enumerate(self.things)}
        self.part_numbers = {id: number for number, id in enumerate(self.circuit.parts)}
        self.props = [replace(prop, at=self._settle(prop.at)) for prop in self._all("props")]
        self.hazards = [replace(hazard, at=self._settle(hazard.at)) for hazard in self._all("hazards")]

    def _muster(self) -> None:
        self.bands: list[Band] = []
        self.posts: list[Post] = []
        self._lexicon.declare("foe", self.tuning.foes)
        for pack, place, origin in self._each("packs"):
            fitting.check_pack(pack, place, origin, self.tuning, self.items, [*self.circuit.parts.values()])
            first = len(self.posts)
            self.posts += fitting.posts_of(pack, len(self.bands), self.tuning, self._settle)
            for post in self.posts[first:]:
                self._check_dry(post.at, f"{place}.at", origin)
            needs = self._lexicon.conditions(pack.needs, f"{place}.if", origin)
            effects = self._lexicon.effects(pack.effects, f"{place}.effects", origin, needs)
            self.bands.append(Band(pack, self.posts[first].at, range(first, len(self.posts)), needs, effects))

    def _lay_course(self, origin: str) -> None:
        def placed(marker: Marker, kind: str, place: str) -> Fixture:
            self._check_dry(at := self._settle(marker.at), f"{place}.at", origin)
            return Fixture(place, kind, at, marker.heading)

        course = self.level.course
        self.start = placed(self.level.start, "start", "start")
        self.course_start = placed(course.start, "start", "course.start") if course else self.start
        gates, pads = (course.gates, course.pads) if course else ((), ())
        self.gates = [placed(gate, "gate", f"course.gates[{number}]") for number, gate in enumerate(gates, 1)]
        self.pads = [placed(pad, "pad", f"course.pads[{number}]") for number, pad in enumerate(pads, 1)]

    def _check_dry(self, at: Sequence[float], place: str, origin: str) -> None:
        if max(abs(at[0]), abs(at[1])) > self.level.size / 2:
            raise FieldError(place, "this is off the edge of the world. Move it, or raise `size`.", origin)
        if at[2] < DRY:
            raise FieldError(place, "this is in the sea. Move it, or add land under it.", origin)

    def _kept_clear(self) -> Iterator[tuple[Flat, Flat, float]]:
        yield from ((start, end, 0.5) for path in self.paths for start, end in pairwise(path))
        yield from ((link.start[:2], link.end[:2], 1.0) for link in self.links)
        yield from ((a.at[:2], b.at[:2], 1.0) for a, b in pairwise([self.course_start, *self.gates]))
        places = [one.at for one in (self.start, *self.things, *self.pads)] + [post.at for post in self.posts]
        yield from ((at[:2], at[:2], 0.5) for at in places)
        shots = (shot for shots in self.films.shots.values() for shot in shots)
        yield from ((shot.eye[:2], shot.look[:2], -1.0) for shot in shots if math.dist(shot.eye, shot.look) < _CLOSE_UP)
        for solid in self.solids:
            (x, y, _), turn, half = solid.at, math.radians(solid.heading), solid.size[1] / 2
            east, north = -half * math.sin(turn), half * math.cos(turn)
            yield (x - east, y - north), (x + east, y + north), solid.size[0] / 2

    def _cross_check(self, origin: str) -> None:
        for solid, place, where in self._each("solids"):
            if solid.moves:
                check_name(solid.id, [*self.circuit.parts], f"{place}.id", where)
        half = self.level.size / 2
        icons = [*self.level.icons, *(icon for site, _ in self._sites[:-1] for icon in site.icons)]
        named = {icon.id for icon in icons}
        icons += (icon for icon in fitting.icons_of(self.things, self.bands, self.posts) if icon.id not in named)
        self.atlas = Atlas(icons, (-half, -half, half, half), self._lexicon, origin)
        packs = [band.pack.id for band in self.bands]
        self.chores: list[Chore] = chores_of(self.level.guide, origin, self._lexicon, self.numbers, packs, self.items)
        self.advice = [advice_of(*hint, self._lexicon, [*self.atlas.numbers]) for hint in self._each("hints")]
        self.finale = {effect[:2] for effect in self._lexicon.effects(self.level.finale, "finale", origin)}
        self.quests.check()


def square_of(x: float, y: float) -> tuple[int, int]:
    return int(x // _SQUARE), int(y // _SQUARE)


def _grid(discs: Sequence[tuple[Sequence[float], float]]) -> dict[tuple[int, ...], list[int]]:
    grid: dict[tuple[int, ...], list[int]] = {}
    for number, ((x, y, _), radius) in enumerate(discs):
        (west, south), (east, north) = square_of(x - radius, y - radius), square_of(x + radius, y + radius)
        for square in product(range(west, east + 1), range(south, north + 1)):
            grid.setdefault(square, []).append(number)
    return grid


def _included(level: Level, origin: str) -> tuple[list[tuple[Site, str]], dict[str, Text]]:
    """Only the game's own files can be named, so a level's text is all that a replay or a guest needs."""
    own = {f"island/{path.stem}": path for path in sorted((DATA / "island").glob("*.toml"))}
    sites, texts = [], {}
    for number, name in enumerate(level.include, 1):
        check_name(name, [*own], f"include[{number}]", origin)
        text = read_file(own[name], Text)
        if (kind := format_of(text)) == "adventure-place":
            sites.append((read_place(*text), text.origin))
        else:
            texts[kind] = text
    return sites, texts


def read_island(text: str, origin: str) -> Island:
    """The last few are remembered by their text, since a match reads its level more than once."""
    held = _memory(text)
    if not held:
        held.append(Island(text, origin))
    return held[0]


@lru_cache(3)
def _memory(_text: str) -> list[Island]:
    return []
