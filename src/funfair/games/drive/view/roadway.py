"""One stretch of road: its surface and paint, its rails, posts and signs, and its reflectors."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from funfair.art.mesh import Mesh, join
from funfair.art.scatter import scatter
from funfair.art.shapes import box, sheet
from funfair.base.arrays import Floats
from funfair.games.drive.view.signs import Signs
from funfair.games.drive.world import World
from funfair.systems.road import EDGE, LANE, PAVED, RAIL, SPACING, Junction, Road
from funfair.systems.road.junction import MOUTH
from funfair.view import Material
from funfair.view.halos import Switch, halos

STRETCH = 288.0  # metres, and a whole number of every spacing here
SIDE_ROAD = -1  # in place of a stretch's number

_DASHED, _SOLID, _BARE = 0, 1, 2  # patterns: the centre line, or no paint at all
_ACROSS = np.array([-EDGE - 2.5, -EDGE, -PAVED, -LANE / 2, 0, LANE / 2, PAVED, EDGE, EDGE + 2.5])
_RAIL_PROFILE = np.array([(0.0, 0.45), (-0.07, 0.52), (0.0, 0.6), (-0.07, 0.68), (0.0, 0.76)])  # outward, and up

_PAINT = f"""
    float aside = abs(uv.x), pixel = fwidth(uv.x) + 1e-4, near = 1.0 / (1.0 + 60.0 * fwidth(uv.y));
    float grit = (hash(floor(uv * vec2(22.0, 14.0))) - 0.5) * near;
    float mottle = sin(uv.y * 0.19635 + 2.0 * sin(uv.x + uv.y * 0.06545));
    float worn = abs(abs(aside - {LANE / 2}) - 0.78);
    albedo = vec3(0.074, 0.072, 0.074) * (0.86 + 0.3 * min(worn, 0.6) + 0.05 * mottle + 0.3 * grit);
    vec3 verge = mix(vec3(0.25, 0.2, 0.135), vec3(0.2, 0.23, 0.05), smoothstep(5.2, 6.1, aside + 0.25 * mottle));
    albedo = mix(albedo, verge * (1.0 + 0.9 * grit), clamp((aside - {PAVED}) / pixel + 0.5, 0.0, 1.0));
    float edge = stripe(aside - {LANE}, 0.14, pixel), centre = stripe(aside - 0.12, 0.11, pixel);
    if (pattern == {_DASHED}) centre = stripe(aside, 0.14, pixel) * lines(uv.y / 12.0, 0.33);
    if (pattern == {_BARE}) edge = centre = 0.0;
    albedo = mix(mix(albedo, vec3(0.7), edge), CENTRE, centre);
    gloss *= step(aside, {PAVED});
    glow = (edge * vec3(0.7) + centre * CENTRE) * 0.5 * reflected(at);
"""
FURNITURE = Material(gloss=0.2, rim=0.4, two_sided=True, surface="""
    if (pattern > 0) {
        glow = albedo * (0.75 * reflected(at) + 0.16 * SUNLIGHT.g);
        albedo *= 0.45;
        gloss = 0.0;
    }
""")  # fmt: skip


def road_material(world: World) -> Material:
    """The centre line is yellow where speeds are in mph and traffic keeps right, and elsewhere white."""
    centre = "vec3(0.85, 0.52, 0.03)" if (world.scenario.units, world.keep) == ("mph", 1) else "vec3(0.7)"
    return Material(gloss=0.12, rim=0.0, surface=_PAINT.replace("CENTRE", centre))


class Roadway:
    def __init__(self, world: World) -> None:
        self._world, self.signs = world, Signs(world)
        self._middles = world.road.points(np.arange(0, world.road.length, STRETCH) + STRETCH / 2)[:, :2]

    def near(self, x: float, y: float, reach: float) -> list[int]:
        """By the crow's flight, since a road may double back."""
        stretches = np.flatnonzero(np.hypot(*(self._middles - (x, y)).T) < reach + STRETCH / 2).tolist()
        junction = self._world.junction
        return stretches + [SIDE_ROAD] * (junction is not None and junction.distance // STRETCH in stretches)

    def stretch(self, number: int) -> tuple[Mesh, Mesh | None, Mesh | None]:
        road, junction = self._world.road, self._world.junction
        if number == SIDE_ROAD and junction:
            return _side_road(road, junction), None, None
        start, end = number * STRETCH, min((number + 1) * STRETCH, road.length)
        along = np.arange(start, end + 1, SPACING)
        signs = self._world.signs[self._world.signs["distance"] // STRETCH == number]
        furniture, reflectors = [self.signs.mesh(sign) for sign in signs], [self._studs(along[:-1:6] + 6)]
        for column, side in enumerate((-1, 1)):
            railed = road.stations["rails"][(along / SPACING).round().astype(int), column] > 0
            clear = np.abs(along - junction.distance) > MOUTH + 2 if junction else np.ones(len(along), bool)
            marked = (along % 24 == 0) & clear & (along < end)
            furniture += [_rail(road, along, railed, side), _markers(road, along[marked & ~railed], side)]
            spots = road.points(along[marked], side * (RAIL - 0.12)) + np.array([0, 0, 0.85])
            colour = "#ff5a2a" if side == self._world.keep else "#fff2d0"
            reflectors.append(halos(spots, 0.3, colour, 7, switch=Switch.REFLECTOR))
        return self._surface(along), join(furniture), join(reflectors)

    def _surface(self, along: Floats) -> Mesh:
        """Overtaking is barred in blocks of 48 m, wherever the road bends."""
        road, blocks = self._world.road, []
        for first in range(0, len(along) - 1, 24):
            part = along[first : first + 25]
            bendy = np.abs(road.sample("curvature", part.mean() + np.arange(-40, 41, 10))).max() > 1 / 260
            blocks.append(_ribbon(road, part[::2] if len(part) % 2 and not bendy else part, _SOLID * bendy))
        return join(blocks)

    def _studs(self, along: Floats) -> Mesh:
        return halos(
            self._world.road.points(along) + np.array([0, 0, 0.04]), 0.17, "#ffc860", 6, switch=Switch.REFLECTOR
        )


def _ribbon(road: Road, along: Floats, pattern: int) -> Mesh:
    grid = road.points(along[:, None], _ACROSS)
    grid[:, [0, -1], 2] -= 1.6  # a skirt, down into the land
    # V starts afresh in each stretch, or on a long road it would be too coarse for the grit.
    u, v = np.broadcast_arrays(_ACROSS, along[:, None] - along[0] // STRETCH * STRETCH)
    return sheet(grid).mapped(u, v, pattern)


def _side_road(main: Road, junction: Junction) -> Mesh:
    """Its mouth flares out over the main road's verge and edge line."""
    road, along = junction.road, np.r_[LANE - 0.15, np.linspace(PAVED, MOUTH, 12)]
    corner = MOUTH - np.sqrt(np.maximum((MOUTH - PAVED) ** 2 - (MOUTH - along) ** 2, 0))
    across = np.sign(_ACROSS) * np.abs(_ACROSS).clip(max=PAVED) / PAVED * corner[:, None]
    across[2:] += np.sign(_ACROSS) * (np.abs(_ACROSS).clip(PAVED, EDGE) - PAVED)
    grid = road.points(along[:, None], across)
    slope = main.sample("z", junction.distance - junction.side * across) - main.sample("z", junction.distance)
    grid[..., 2] += 0.03 + slope * np.clip((MOUTH - along) / (MOUTH - EDGE), 0, 1)[:, None]
    shown = np.sign(_ACROSS) * np.maximum(np.abs(across) - corner[:, None] + PAVED, 0) * (np.abs(_ACROSS) >= PAVED)
    mouth = sheet(grid).mapped(shown, np.broadcast_to(along[:, None], shown.shape), _BARE)
    return join([mouth, _ribbon(road, np.r_[MOUTH, np.arange(MOUTH + 3, road.length, 4)], _DASHED)])


def _rail(road: Road, along: Floats, railed: NDArray[np.bool_], side: int) -> Mesh:
    grid = road.points(along[:, None], side * (RAIL + 0.07 + _RAIL_PROFILE[:, 0]))
    grid[..., 2] += _RAIL_PROFILE[:, 1] - 0.8 * ~railed[:, None]  # each end dives into the ground
    band = sheet(grid)
    band = replace(band, triangles=band.triangles[railed[band.triangles // len(_RAIL_PROFILE)].any(axis=1)])
    posts = along[railed & (along % 4 == 0)]
    post = box(0.12, 0.12, 2.0).moved(z=-0.27).painted("#6b5a48")
    return join(
        [
            band.painted("#979ca3"),
            scatter(post, road.points(posts, side * (RAIL + 0.14)), road.sample("heading", posts)),
        ]
    )


def _markers(road: Road, along: Floats, side: int) -> Mesh:
    post = join(
        [box(0.1, 0.1, 1.0).moved(z=0.5).painted("#e8e8e0"), box(0.11, 0.11, 0.2).moved(z=0.82).painted("#202020")]
    )
    return scatter(post, road.points(along, side * RAIL), road.sample("heading", along))
