"""Dresses the level's solids. Each keeps to its own bounds, give or take a moulding."""

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import box, cylinder, loft, plate, ring
from funfair.games.adventure.view.forms import (
    BRASS,
    IRON,
    around,
    block,
    cluster,
    coursed,
    crystal,
    drum,
    graded,
    hoop,
    mottled,
    topped,
    turned_up,
)
from funfair.games.adventure.view.island.flora import tree
from funfair.games.adventure.view.island.palettes import Palette, palette_of
from funfair.systems.character import Solid

Size = tuple[float, float, float]


def dressed(solid: Solid, region: str, seed: int) -> Mesh:
    """About the middle of its base."""
    look, size, is_round = solid.look, solid.size, solid.shape == "cylinder"
    palette, (width, _, height) = palette_of(region), size
    if solid.shape == "ramp":
        return _ramp(size, palette)
    if look == "tree":
        return tree(region, width / 2, height).turned(137 * seed)
    if look == "crystal":
        return _crystals(width / 2, height, seed)
    if look in ("rock", "pillar"):
        return _crag(size, palette, seed, is_round=is_round)
    if look == "stump":
        return _stump(width / 2, height)
    if look == "hut":
        return _hut(size, seed, is_round=is_round)
    if look == "crate":
        return _crate(size)
    if is_round:
        return _column(width / 2, height, palette) if look == "column" else _dais(width / 2, height, palette)
    return _wall(size, palette) if look in ("wall", "column") else _slab(size, palette)


def _wall(size: Size, palette: Palette) -> Mesh:
    length, thickness, height = max(size[:2]), min(size[:2]), size[2]
    coping = block(length + 0.16, thickness + 0.16, min(0.35, height), 0.06).painted(palette.stone)
    coping.colours[:, :3] *= 1.2
    parts = [
        coursed(block(length, thickness, max(height - 0.1, 0.01)).painted(palette.stone), 1.5, 0.7),
        coursed(coping, 1.9, 5, (1.9, 1.9)).moved(z=max(height - 0.35, 0)),
    ]
    if height > 2.2:
        frieze = coursed(block(length + 0.05, thickness + 0.05, 0.45).painted(palette.inlay), 0.5, 0.45)
        parts += [frieze.moved(z=z) for z in np.arange(height - 1.05, 1, -9).tolist()]
    if height > 2.2 and length > 3:
        bays = max(round(length / 4.5), 1)
        posts, middles = (np.linspace(0.45 - length / 2, length / 2 - 0.45, 2 * bays + 1)[first::2] for first in (0, 1))
        pier = coursed(block(0.94, thickness + 0.3, height - 0.3).painted(palette.stone), 9, 1.4)
        pier.colours[:, :3] *= 0.72
        parts += [*map(pier.moved, posts.tolist()), *map(_panel(thickness, height, palette).moved, middles.tolist())]
    return join(parts).turned(90 * (size[1] > size[0]))


def _panel(thickness: float, height: float, palette: Palette) -> Mesh:
    """The builders' sign, a ring about a lamp, hung below the frieze."""
    if height < 5:
        return box(0.2, thickness + 0.12, 0.2).turned(roll=45).painted(palette.light, 1.3).moved(z=height - 0.82)
    drop = min(0.3 * height, 5)
    cloth = plate([(0.7, 0), (-0.7, 0), (-0.7, -drop), (0, -drop - 0.6), (0.7, -drop)], thickness + 0.08, 1).turned(
        pitch=90
    )
    sign = join([ring(0.42, 0.09, thickness + 0.14, 10), box(0.22, thickness + 0.14, 0.22).turned(roll=45)])
    return join([cloth.painted(palette.inlay), sign.painted(palette.light, 1.5).moved(z=-0.8)]).moved(z=height - 1.05)


def _slab(size: Size, palette: Palette) -> Mesh:
    """Its edge is picked out, since that is where a jump begins."""
    width, depth, height = size
    parts = [coursed(block(width, depth, height).painted(palette.stone), 1.5, 0.7, (1.6, 1.6))]
    if min(width, depth) > 1.5:
        for long, across, turn in ((width, depth, 0), (depth, width, 90)):
            kerb = coursed(block(long + 0.04, 0.3, 0.2).painted(palette.inlay), 0.8, 1, (0.8, 2))
            parts.append(around(kerb.moved(0, across / 2 - 0.125, height - 0.185 + turn * 1e-4), 2, turn))
    return join(parts)


def _ramp(size: Size, palette: Palette) -> Mesh:
    slab = _slab(size, palette)
    slab.points[:, 2] *= (0.5 + slab.points[:, 1] / size[1]).clip(1e-3, 1)
    return slab.faceted()


def _dais(radius: float, height: float, palette: Palette) -> Mesh:
    sides = 16 if radius < 4 else 32
    parts = [coursed(drum(radius, height, sides).painted(palette.stone), 1.5, 0.7, (1.6, 1.6))]
    rings = (radius - 0.13, *(radius * share for share in (0.62, 0.25) if radius > 4))
    parts += [hoop(at, 0.32, 0.2, sides).moved(z=height - 0.08).painted(palette.inlay) for at in rings]
    if radius > 4:
        ray = box(0.3 * radius, 0.22, 0.04).moved(0.435 * radius, 0, height).painted(BRASS, 0.3)
        parts.append(around(ray, 12))
    return join(parts)


def _column(radius: float, height: float, palette: Palette) -> Mesh:
    neck = max(height - 0.7, 0.6 * height)
    shaft = coursed(drum(radius, neck, 10, 0.9 * radius).painted(palette.stone), 40, 1.1)
    capital = turned_up(
        [(0.9 * radius, neck), (1.18 * radius, (neck + height) / 2), (1.18 * radius, height), (0, height)]
    )
    band = hoop(0.92 * radius, 0.1, 0.3, 10).moved(z=neck - 0.3).painted(palette.inlay)
    line = hoop(0.93 * radius, 0.1, 0.06, 10).moved(z=neck - 0.3).painted(palette.light, 1.5)
    return join([mottled(shaft, 0.1), capital.painted(palette.stone), band, line])


def _crag(size: Size, palette: Palette, seed: int, *, is_round: bool) -> Mesh:
    """Its top is level and whole, and its sides are chipped."""
    (width, depth, height), rng = size, np.random.default_rng(seed)
    sides = 12 if width > 3 or not is_round else 8
    angles = -(np.arange(sides) + rng.uniform(-0.3, 0.3, sides) * is_round) * 2 * np.pi / sides
    outline = np.column_stack([np.cos(angles), np.sin(angles)])
    outline = outline if is_round else np.clip(outline * 1.9, -1, 1)
    levels = np.r_[height, np.linspace(height - min(0.3, 0.3 * height), -0.4, 3 + int(height / 1.8))]
    rings = np.dstack([np.tile(outline * (width / 2, depth / 2), (len(levels), 1, 1)), np.tile(levels[:, None], sides)])
    rings[0, :, :2] *= 1 - 0.25 / max(width, 1)
    rings[1:, :, :2] *= 1 + (rng.uniform(-0.1, 0.55, rings[1:, :, :1].shape) / max(width, 1))
    rings[1:, :, 2] -= rng.uniform(0, min(0.25 * height, 0.7), rings[1:, :, 2].shape)
    crag = mottled(loft(rings).painted(palette.rock), 0.22)
    crag.colours[:, :3] *= 0.95 + 0.18 * np.sin(2.4 * crag.points[:, 2:])
    return topped(crag, palette.patches, 0.55)


def _crystals(radius: float, height: float, seed: int) -> Mesh:
    foot, tip = (("#8a24b8", "#ff8ae6"), ("#2f5fd6", "#a8f0ff"))[seed % 2]
    chips = around(cluster(min(0.9 * radius, 0.4 * height), foot, tip, 2).turned(pitch=-20).moved(y=0.85 * radius), 4)
    return join([crystal(1.12 * radius, height + radius, foot, tip), chips]).turned(50 * seed)


def _stump(radius: float, height: float) -> Mesh:
    bark = turned_up(
        [(1.2 * radius, -0.5), (radius, 0.6 * height), (1.04 * radius, height - 0.1), (radius, height)], 11
    )
    parts = [
        mottled(graded(bark, "#2c2850", "#6a5278"), 0.25),
        drum(radius, 0.02, 11).moved(z=height - 0.02).painted("#d6c08a"),
    ]
    parts += [hoop(radius * share, 0.06, 0.02, 11).moved(z=height).painted("#9a7a56") for share in (0.3, 0.62)]
    shelf = drum(0.2, 0.07, 6, 0.3).moved(radius, 0, height - 0.45).painted("#b6ff3a", 1.2)
    return join([*parts, around(shelf, 3)])


def _crate(size: Size) -> Mesh:
    width, depth, height = size
    post = block(0.14, 0.14, height + 0.02).moved(width / 2 - 0.05, depth / 2 - 0.05).mirrored()
    bands = [block(width + 0.04, depth + 0.04, 0.12).moved(z=z) for z in (0, height - 0.13)]
    boards = coursed(block(*size).painted("#b97a44"), 9, 0.25, (9, 0.25))
    return join([boards, join([post, post.turned(180), *bands]).painted("#3f6f80")])


def _hut(size: Size, seed: int, *, is_round: bool) -> Mesh:
    """Plates from a hull, under a roof of sailcloth."""
    width, depth, height = size
    paint, stripe = (("#5fa8b0", "#e2564a"), ("#b8a888", "#2f8f9a"), ("#d9825a", "#27407e"))[seed % 3]
    walls = drum(width / 2, height + 1, 12).turned(15) if is_round else block(width, depth, height + 1, 0.25)
    reach, sides = (0.62, 12) if is_round else (0.84, 4)
    bands = [(reach, 0.0), (0.8 * reach, 0.07), (0.6 * reach, 0.16), (0.35 * reach, 0.32), (0.0, 0.6)]
    roof = join(
        turned_up(bands[at : at + 2], sides).painted("#fff0d4" if at % 2 else stripe) for at in range(len(bands) - 1)
    )
    roof = (
        join([roof, turned_up([(0, 0.02), bands[0]], sides).painted(IRON)])
        .scaled(width, depth, 3)
        .moved(z=height - 0.1)
    )
    door = join([block(1.3, 0.16, 2.15, 0.1).painted(IRON), block(1.0, 0.22, 2.0, 0.1).painted(stripe)])
    port = join([cylinder(0.42, 0.2, 10).painted(BRASS), cylinder(0.3, 0.24, 10).painted("#ffc86a", 2.2)])
    ports = [
        port.moved(0, side / 2 - 0.05, 0.62 * height).turned(turn)
        for side, turn in ((width, 90), (depth, 180), (width, 270))
    ]
    pipe = (
        join([drum(0.16, 1.7, 6), drum(0.3, 0.25, 6, 0.05).moved(z=1.7)]).painted(IRON).moved(0.25 * width, 0, height)
    )
    front = join([door, port.scaled(0.5, 1.2, 0.5).moved(z=1.5)]).moved(y=depth / 2 - 0.06)
    return join([coursed(walls.painted(paint), 1.3, 1.0).moved(z=-1), roof, front, *ports, pipe])
