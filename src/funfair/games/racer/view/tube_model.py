"""The tube's surface: panels with glowing seams, the bore of each tunnel, and ribbons with lit edges."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from funfair.art.colour import Colour
from funfair.art.mesh import Mesh, join
from funfair.art.shapes import sheet
from funfair.base.arrays import Floats
from funfair.geometry.easing import smoothstep
from funfair.systems.tube import BORE, THROAT, Tube
from funfair.view import Material

STEP = 9.0  # metres between rings of vertices
PIECE = 420.0  # metres in one node, so that what is out of view can be skipped
SIDES = 48
PANELS_ROUND, PANEL_LENGTH = 16, 11.0
OUTSIDE, BORE_WALL, PLAIN, KERB = range(4)
EDGE_COLOUR = "#ff8a1e"
_CLEAR = 0.8  # the share of a ribbon that is not kerb

_SURFACE = """
if (pattern < 2) {{
    float shade = hash(floor(uv));
    vec2 within = abs(fract(uv) - 0.5);
    float seam = max(lines(uv.x, 0.035), lines(uv.y, 0.03)), near = clamp(1.3 - range / 260.0, 0.0, 1.0);
    float inset = smoothstep(0.40, 0.41, within.x) + smoothstep(0.44, 0.45, within.y);
    float vent = step(0.86, shade) * step(within.x, 0.3) * step(within.y, 0.3) * lines(uv.y * 9.0, 0.45);
    albedo *= (1.0 + (shade - 0.5 + 0.45 * min(inset, 1.0)) * near) * (1.0 - 0.92 * seam) * (1.0 - 0.75 * vent * near);
    gloss *= (0.4 + shade) * (1.0 - seam);
    float pulse = fract(uv.y / 24.0 - TIME * 0.35);
    glow = vec3{seam} * (lines(uv.x / 2.0, 0.014) * (1.2 + 4.0 * pulse * pulse) + 3.5 * lines(uv.y / 8.0, 0.005));
    glow += vec3{lamps} * 3.0 * lines(uv.x / 4.0 + 0.25, 0.014) * lines(uv.y / 2.0 + 0.25, 0.16);
    glow += albedo * 0.1;
    if (pattern == 1) {{
        glow += albedo * (0.25 + 4.0 * vec3{seam} * pow(abs(2.0 * fract(uv.y / 8.0) - 1.0), 4.0));
        glow += vec3{lamps} * 3.0 * lines(uv.y / 4.0 + 0.125, 0.012) * lines(uv.x / 2.0 + 0.5, 0.5);
        albedo *= 0.5;
        normal = normalize(normal - SUN.xyz * (0.01 + max(1.01 * dot(normal, SUN.xyz), 0.0)));  // no sun indoors
    }}
}} else if (pattern == 3) {{
    albedo *= 0.03 + lines(uv.y * 0.75, 0.5);
    glow = albedo * 0.5;
}}
"""


def tube_material(seam: Colour, lamps: Colour) -> Material:
    return Material(gloss=0.4, rim=0.22, surface=_SURFACE.format(seam=seam, lamps=lamps))


def tube_pieces(tube: Tube, colour: str) -> Iterator[Mesh]:
    # In a throat the cone runs on to its point, at the axis, and the bore begins before it to swallow that.
    tip = THROAT * float(np.interp(1 / (1 + BORE), smoothstep(0, 1, grid := np.linspace(0, 1, 99)), grid))
    gaps = [(tunnel.start + tip, tunnel.end - tip) for tunnel in tube.tunnels]
    gaps += [(split.start, split.end) for split in tube.splits]
    edges = [0, *np.ravel(sorted(gaps)), tube.length]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        for along in _stretches(start, end):
            yield band(tube, along, _all_round(), np.maximum(_radii(tube, along), 0.05), colour, OUTSIDE)
    for tunnel in tube.tunnels:
        yield from _bore(tube, tunnel.start + 0.6 * tip, tunnel.end - 0.6 * tip, colour)
    for split in tube.splits:
        for along in _stretches(split.start, split.end):
            inside = np.clip(along, split.start + 2.1, split.end - 2.1)
            yield join(_ribbon(tube, along, inside, index, colour) for index in range(split.ribbons))


def band(tube: Tube, along: Floats, angles: Floats, radii: Floats, colour: str, pattern: int = PLAIN) -> Mesh:
    """A surface that faces away from the axis, or toward it where the radius is negative.

    `angles` and `radii` broadcast to a row for each of `along`.
    """
    distance, angle, radius = np.broadcast_arrays(along[:, None], angles, radii)
    normals = tube.normal(distance, angle)
    points = tube.point(distance, angle) + normals * (radius - tube.cells["radius"][tube.cell_at(distance)])[..., None]
    mesh = sheet(points, normals).painted(colour)
    panels = 24 * max(round(tube.length / PANEL_LENGTH / 24), 1)  # so that every pattern meets itself at the line
    mesh = mesh.mapped(angle / math.tau * PANELS_ROUND, distance / tube.length * panels, pattern)
    return mesh.inside_out() if radius.mean() < 0 else mesh


def _stretches(start: float, end: float) -> Iterator[Floats]:
    for first, last in pairwise(np.linspace(start, end, math.ceil((end - start) / PIECE) + 1)):
        yield np.linspace(first, last, math.ceil((last - first) / STEP) + 1)


def _all_round() -> Floats:
    return np.linspace(0, math.tau, SIDES + 1)


def _radii(tube: Tube, along: Floats) -> Floats:
    return tube.cells["radius"][tube.cell_at(along)][:, None]


def _bore(tube: Tube, start: float, end: float, colour: str) -> Iterator[Mesh]:
    for along in _stretches(start, end):
        bell = np.exp(-np.minimum(along - start, end - along) / 26)[:, None]
        radii = tube.radius * (BORE + 0.9 * bell)
        wall = band(tube, along, _all_round(), -radii, colour, BORE_WALL)
        yield join([wall, band(tube, along, _all_round(), radii + 0.6, colour, OUTSIDE)])


def _ribbon(tube: Tube, along: Floats, inside: Floats, index: int, colour: str) -> Mesh:
    cells = tube.cells[tube.cell_at(inside)][:, None]
    middle, half, radii = (
        cells["ribbon_angle"] + index * math.tau / cells["ribbons"],
        cells["ribbon_half"],
        cells["radius"],
    )
    parts = [
        band(tube, along, middle + half * np.linspace(-_CLEAR, _CLEAR, 13), radii, colour, OUTSIDE),
        band(tube, along, middle + half * np.linspace(-1, -_CLEAR, 3), radii, EDGE_COLOUR, KERB),
        band(tube, along, middle + half * np.linspace(_CLEAR, 1, 3), radii, EDGE_COLOUR, KERB),
        band(tube, along, middle + half * np.linspace(-1, 1, 7), radii - 0.8, "#1c2033").inside_out(),
    ]
    for edge in (middle - half, middle + half):
        rail = band(
            tube,
            along,
            edge + np.array([-0.2, -0.2, 0.2, 0.2]) / radii,
            radii + np.array([-0.9, 0.15, 0.15, -0.9]),
            colour,
        )
        parts.append(rail.painted(EDGE_COLOUR, glow=2.2).mapped(0, 0, PLAIN))
    return join(parts)
