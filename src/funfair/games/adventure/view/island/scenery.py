"""Makes all that stands still, once for a level. It needs no window."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from funfair.art.mesh import Mesh, join
from funfair.art.scatter import scatter
from funfair.base.arrays import Floats, Ints
from funfair.games.adventure.island import Island
from funfair.games.adventure.view.island import flora
from funfair.games.adventure.view.island.backdrop import offshore
from funfair.games.adventure.view.island.land import Land, blended, draped, gaps_from, turf
from funfair.games.adventure.view.island.landmarks import prop
from funfair.games.adventure.view.island.masonry import dressed
from funfair.games.adventure.view.island.palettes import palette_of
from funfair.games.adventure.view.island.relief import TEXEL, Survey, relief, survey
from funfair.games.adventure.view.things.wires import Wire, wires_of
from funfair.systems.character import Solid

CELLS = 32  # of the ground, along a tile's side
STRIDES = 1, 2, 4
# Each hazard's light, how fast its veins crawl, and how fine they are.
HAZARDS = {"spores": ("#9dff2a", 0.35, 1), "static": ("#5fd8ff", 1.3, 4), "embers": ("#ff5a14", 0.08, 2)}
_CLEARED = {"plate": 1.5, "spring": 1.3, "zone": 0.0, "voice": 0.0, "person": 0.0}  # metres round a thing
_PAVED = {"beacon": 7.0, "door": 6.0, "generator": 5.0, "charger": 5.0, "switch": 4.0, "plate": 4.0, "tablet": 3.0}


@dataclass(frozen=True)
class Standing:
    """It has a node of its own, since what spins does so about the mesh's origin."""

    mesh: Mesh
    at: tuple[float, float, float]
    heading: float


@dataclass(frozen=True)
class Tile:
    middle: tuple[float, float, float]
    land: list[Mesh]  # for each stride
    built: Mesh
    trees: Mesh
    plants: Mesh


@dataclass(frozen=True)
class Scenery:
    survey: Survey
    relief: Floats
    turf: Floats
    tiles: list[Tile]
    props: list[Standing]
    surf: Mesh
    hazards: Mesh
    offshore: Mesh
    wires: list[Wire]


def make_scenery(island: Island) -> Scenery:
    ground, names = island.ground, [region.id for region in island.regions]
    palettes, found = [palette_of(name) for name in names], survey(ground, island.solids)
    regions, wires = island.region_numbers(found.x, found.y), wires_of(island, found)
    bare = np.zeros(regions.shape, bool)
    for (x, y), radius in _clearings(island, wires):
        window = found.window(x, y, radius)
        bare[window] |= np.hypot(found.x[window] - x, found.y[window] - y) < radius
    from_paths = gaps_from(found, island.paths)
    paving = _paving(island, found, from_paths, np.array([palette.paved for palette in palettes])[regions])
    colours = turf(found, regions, palettes, from_paths, bare | (paving > 0.55))
    corners = island.region_numbers(*ground.triangles()[0].T[:2]).reshape(ground.heights.shape)
    rock, stone = (
        blended(corners, codes, 12) for codes in zip(*((one.rock, one.stone) for one in palettes), strict=True)
    )
    step = round(ground.spacing / TEXEL)
    land = Land(ground, rock, stone, np.pad(found.covered[::step, ::step], (0, 1)))
    built, props = _built(island)
    side, tiles = CELLS * ground.spacing, []
    for row, column in product(*(range(0, count - 1, CELLS) for count in ground.heights.shape)):
        key = row // CELLS, column // CELLS
        heights = ground.heights[row : row + CELLS + 1, column : column + CELLS + 1]
        if heights.max() > -0.5 or (*key, False) in built:
            x, y = ground.west + side * (key[1] + 0.5), ground.south + side * (key[0] + 0.5)
            plants = _plants(found, found.window(x, y, side / 2 - TEXEL), colours, regions, names)
            meshes = [land.tile(row, column, CELLS, stride) for stride in STRIDES]
            tiles.append(
                Tile(
                    (x, y, float(heights.clip(0).mean())),
                    meshes,
                    join(built[*key, False]),
                    join(built[*key, True]),
                    plants,
                )
            )
    reach = max(ground.east, ground.north, -ground.west, -ground.south)
    return Scenery(
        found,
        relief(found, paving),
        colours,
        tiles,
        props,
        land.surf(),
        _hazards(island),
        offshore(1.12 * max(reach, 120)),
        wires,
    )


def _paving(island: Island, found: Survey, from_paths: Floats, ruined: NDArray[np.bool_]) -> Floats:
    """The share of the flagstones that are left: along a ruin's paths, and round whatever the builders made."""
    paving = (1.5 - 0.32 * from_paths).clip(0, 0.85) * ruined
    discs = [(thing.at, _PAVED[thing.kind]) for thing in island.things if thing.kind in _PAVED]
    discs += [(solid.at, 3.5) for solid in island.solids if solid.look == "column"]
    discs += [(band.at, 0.85 * band.pack.reach) for band in island.bands if island.posts[band.members[0]].kind.boss]
    for (x, y, _), radius in discs:
        window = found.window(x, y, radius)
        gaps = np.hypot(found.x[window] - x, found.y[window] - y)
        paving[window] = np.maximum(paving[window], (2.2 * (1 - gaps / radius)).clip(0, 0.9))
    return paving


def _clearings(island: Island, wires: list[Wire]) -> Iterator[tuple[Sequence[float], float]]:
    """Where grass would hide something."""
    yield from ((hazard.at[:2], hazard.radius) for hazard in island.hazards)
    yield from ((thing.at[:2], _CLEARED.get(thing.kind, 0.6)) for thing in island.things)
    yield from ((item.at[:2], 1.5) for item in (*island.props, *island.pads))
    yield from ((point[:2], 0.36) for wire in wires for point in wire.points.tolist())


def _built(island: Island) -> tuple[dict[tuple[int, int, bool], list[Mesh]], list[Standing]]:
    """What stands in each tile, by its row, its column and whether it is a tree; and the props."""
    ground, built = island.ground, defaultdict[tuple[int, int, bool], list[Mesh]](list)
    for number, solid in enumerate(island.solids):
        if solid.look and not solid.moves:
            x, y, _ = solid.at
            row, column = (int(gap / ground.spacing // CELLS) for gap in (y - ground.south, x - ground.west))
            built[row, column, solid.look == "tree"].append(_placed(solid, island.region_at(x, y).id, number))
    props = []
    for item in island.props:
        x, y, z = item.at
        props.append(Standing(_prop(item.look, item.size, island.region_at(x, y).id), (x, y, z), item.heading))
    return built, props


@lru_cache(2048)  # an edit leaves most where they were
def _placed(solid: Solid, region: str, seed: int) -> Mesh:
    return dressed(solid, region, seed).turned(solid.heading).moved(*solid.at)


@lru_cache(128)
def _prop(look: str, size: float, region: str) -> Mesh:
    return prop(look, size, palette_of(region))


def _plants(found: Survey, window: tuple[slice, slice], turf: Floats, regions: Ints, names: list[str]) -> Mesh:
    rng, parts = np.random.default_rng([window[0].start, window[1].start]), []
    places = np.dstack([found.x[window], found.y[window], found.heights[window]])
    lushness = ((turf[window][..., 3] - 0.5) * 2).clip(0) ** 2 * 2.4 * TEXEL**2 / 100
    for number in np.unique(regions[window]).tolist():
        for plant, plenty in flora.plants(names[number]):
            spots = places[(regions[window] == number) & (rng.random(lushness.shape) < plenty * lushness)]
            count = len(spots)
            parts.append(scatter(plant, spots, rng.uniform(0, 7, count), rng.uniform(0.7, 1.25, (count, 1))))
    return join(parts)


def _hazards(island: Island) -> Mesh:
    discs = []
    for hazard in island.hazards:
        light, pace, fineness = HAZARDS.get(hazard.look, HAZARDS["embers"])
        disc = draped(island.ground, hazard.at[0], hazard.at[1], hazard.radius).painted(light, 1.6)
        discs.append(disc.mapped(disc.marks[:, 0], pace, fineness))
    return join(discs)
