"""The painted map, and the items' pictures, which are kept on disk."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from funfair.art.colour import linear
from funfair.art.kept_pictures import cached_picture
from funfair.art.poster import font
from funfair.games.adventure.island import Island
from funfair.games.adventure.view.island.palettes import palette_of
from funfair.games.adventure.view.island.relief import TEXEL
from funfair.games.adventure.view.island.scenery import HAZARDS, Scenery
from funfair.games.adventure.view.things.items import item_model
from funfair.geometry.easing import smoothstep
from funfair.systems.character.solids import spun
from funfair.view.widgets.portraits import portrait

_CELL, _FINER = 144, 2  # pixels for a cell of the bag, and for a texel of the map
_INK = "#241a38"
_CROWNS = {"great-cap": "#5a4ab8", "spire": "#ff8ae6", "lighthouse": "#f4ecdc", "wreck": "#ff7a1f"}
_TREES = {"fen": "#6a58c8", "steps": "#f0a8e8", "court": "#f08a34"}


def item_pictures(island: Island) -> dict[str, Image.Image]:
    sizes = {item.id: (len(item.shape[0]), len(item.shape)) for item in island.items.items}
    return {name: cached_picture(_item_picture, name, *size) for name, size in sizes.items()}


def _item_picture(item: str, columns: int, rows: int) -> Image.Image:
    cell = min(_CELL, 640 // max(columns, rows))
    return portrait(item_model(item), (cell * columns, cell * rows), -12, 10)


def chart_of(island: Island, scenery: Scenery) -> Image.Image:
    """North is up, and it covers the ground."""
    found = scenery.survey
    north, east = np.gradient(found.heights.astype("f4"), TEXEL)
    light = (0.95 + 0.55 * (east - north) / np.sqrt(1 + east**2 + north**2)).clip(0.25) * (0.85 + 0.014 * found.heights)
    light *= 1 - 0.45 * smoothstep(0.9, 1.6, found.slopes)
    offshore = (ndimage.distance_transform_edt(found.heights < 0) * TEXEL).astype("f4")
    ripples = (abs(offshore % 5 - 2.5) < 0.3) * smoothstep(16, 0, offshore) * 0.16 + np.float32(0.6) * (offshore < 1.1)
    deep, shallow = np.array([linear("#14456e"), linear("#3fa8b8")], "f4")
    sea = deep + (shallow - deep) * np.exp(-offshore / 9)[..., None] + ripples[..., None]
    colours = np.where(offshore[..., None] > 0, sea, (0.88 * scenery.turf[..., :3] + 0.05) * light[..., None])
    picture = Image.fromarray((colours[::-1].clip(0, 1) ** (1 / 2.2) * 255).astype("u1"))
    picture = picture.resize((picture.width * _FINER, picture.height * _FINER), Image.Resampling.BICUBIC)
    _ink(island, ImageDraw.Draw(picture, "RGBA"))
    return picture


def _ink(island: Island, pen: ImageDraw.ImageDraw) -> None:
    scale = _FINER / TEXEL

    def pixel(x: float, y: float) -> tuple[float, float]:
        return (x - island.ground.west) * scale, (island.ground.north - y) * scale

    for hazard in island.hazards:
        light = HAZARDS[hazard.look][0]
        pen.circle(pixel(*hazard.at[:2]), hazard.radius * scale, light + "70", light, 2)
    for solid in island.solids:
        (x, y, _), (width, depth, _), region = solid.at, solid.size, island.region_at(*solid.at[:2]).id
        if solid.look == "tree":
            pen.circle(pixel(x, y), 1.9 * scale, _TREES.get(region, "#e8626a"), _INK + "a0", 1)
        elif solid.look and solid.shape == "cylinder":
            pen.circle(pixel(x, y), width / 2 * scale, palette_of(region).stone, _INK, 1)
        elif solid.look:
            corners = (
                spun(a * width / 2, b * depth / 2, solid.heading) for a, b in ((1, 1), (-1, 1), (-1, -1), (1, -1))
            )
            fill = "#45e6ff" if solid.moves else "#fff0d4" if solid.look == "hut" else palette_of(region).stone
            pen.polygon([pixel(x + east, y + north) for east, north in corners], fill, _INK)
    for prop in island.props:
        if prop.look in _CROWNS:
            radius = prop.size * scale * {"great-cap": 0.3, "wreck": 0.3}.get(prop.look, 0.1)
            for share, fill in ((1, _CROWNS[prop.look]), (0.45, "#fff0b8")):
                pen.circle(pixel(*prop.at[:2]), share * radius, fill, _INK, 2)
    for named in island.regions if len(island.regions) > 1 else ():
        at = pixel(named.at[0] - 0.1 * named.radius, named.at[1] - 0.62 * named.radius)
        pen.text(at, named.name, "#fff6e0", font(30), "mm", stroke_width=4, stroke_fill=_INK)
