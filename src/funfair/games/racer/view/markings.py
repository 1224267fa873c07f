"""Pads, jumps, gates and the start line. Each has its own shape and pattern, so colour is never the only sign."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.shapes import sheet
from funfair.games.racer.course import Course, Kind
from funfair.games.racer.view.tube_model import EDGE_COLOUR, PIECE, STEP
from funfair.systems.tube import Split, Tube
from funfair.view import Material

_PLAIN, _CHEVRONS, _RAMP, _CHEQUER = range(4)
_LIFT = 0.16
PAD_COLOUR, JUMP_COLOUR, GATE_COLOUR = "#35ffa8", "#ffd83a", "#ff2438"

PAINT = Material(
    lit=False,
    two_sided=True,
    surface="""
float border = smoothstep(0.86, 0.9, abs(uv.x)), far = clamp(range / 300.0, 0.0, 1.0);
if (pattern == 1) {
    albedo *= 0.02 + (1.0 + 4.0 * far) * max(lines(uv.y * 3.5 + abs(uv.x) * 0.6 - TIME * 1.6, 0.3), border) + 1.5 * far;
} else if (pattern == 2) {
    float middle = lines(uv.x * 0.5, 0.12);
    albedo = mix(albedo * (0.06 + 2.2 * max(lines(uv.y * 5.0, 0.4), border) + 1.5 * far), vec3(2.6), middle);
} else if (pattern == 3) {
    float across = lines(uv.x * 12.0, 0.5), along = lines(uv.y * 2.0 + 0.25, 0.5);
    albedo *= 0.03 + 0.9 * abs(across - along);
}
""",
)
GATE_FIELD = Material(
    lit=False,
    blend="light",
    two_sided=True,
    surface="""
albedo *= 0.4 + 0.9 * clamp(range / 200.0, 0.0, 1.0) + 1.6 * max(lines(uv.x + uv.y, 0.1), lines(uv.x - uv.y, 0.1));
alpha = smoothstep(2.0, 14.0, range);
""",
)

_EDGE_LIGHTS = Material(
    lit=False,
    blend="light",
    two_sided=True,
    surface="albedo *= (1.0 - uv.x) * (1.0 - uv.x) * (0.12 + 5.0 * lines(uv.y / 22.0, 0.08));",
)


def markings(course: Course, gate_height: float) -> Iterator[tuple[Mesh, Material]]:
    tube = course.tube
    pieces: dict[tuple[int, Material], list[Mesh]] = defaultdict(list)
    pieces[0, PAINT].append(_patch(tube, -4, 4, 0, math.pi, "#ffffff", _CHEQUER))
    for along, angle, half, kind in course.features.tolist():
        paint = pieces[int(along / PIECE), PAINT]
        if kind == Kind.PAD:
            paint.append(_patch(tube, along - 11, along + 11, angle, half, PAD_COLOUR, _CHEVRONS))
        elif kind == Kind.JUMP:
            paint.append(_patch(tube, along - 20, along + 3, angle, half, JUMP_COLOUR, _RAMP, rise=1.0))
        elif kind == Kind.GATE:
            frame, field = _gate(tube, along, angle, half, gate_height)
            paint.append(frame)
            pieces[int(along / PIECE), GATE_FIELD].append(field)
    for split in tube.splits:
        pieces[int(split.start / PIECE), _EDGE_LIGHTS] += _edge_lights(tube, split)
    return ((join(meshes), material) for (_, material), meshes in pieces.items() if meshes)


def _patch(
    tube: Tube, start: float, end: float, angle: float, half: float, colour: str, pattern: int, rise: float = 0.0
) -> Mesh:
    across, forward = np.meshgrid(np.linspace(-1, 1, math.ceil(half * 12) + 2), np.linspace(0, 1, 5))
    points = tube.point(start + (end - start) * forward, angle + half * across, _LIFT + rise * forward**2)
    return sheet(points).painted(colour).mapped(across, forward, pattern)


def _edge_lights(tube: Tube, split: Split) -> Iterator[Mesh]:
    """Shafts of light, which show where a ribbon ends even when it curves out of sight."""
    height, along = np.meshgrid([0, 1], np.arange(split.start + 20, split.end - 20, STEP))
    cells = tube.cells[tube.cell_at(along)]
    for index, side in product(range(split.ribbons), (-1, 1)):
        angles = cells["ribbon_angle"] + index * math.tau / split.ribbons + side * cells["ribbon_half"]
        yield sheet(tube.point(along, angles, 6 * height)).painted(EDGE_COLOUR).mapped(height, along)


def _gate(tube: Tube, along: float, angle: float, half: float, height: float) -> tuple[Mesh, Mesh]:
    angles = angle + half * np.linspace(-1, 1, math.ceil(half * 10) + 2)
    across, up = np.meshgrid(angles, [0, height])
    field = sheet(tube.point(np.full(across.shape, along), across, up)).painted(GATE_COLOUR)
    # The frame's path: up one post, over the top, and down the other.
    path_angles, path_heights = np.r_[angles[0], angles, angles[-1]], np.r_[-0.2, np.full(len(angles), height), -0.2]
    widen = np.r_[-1, -1, np.zeros(len(angles) - 2), 1, 1] * 0.45 / tube.radius
    lift = np.r_[0, np.full(len(angles), 0.45), 0]
    corners = [(-0.5, 0), (-0.5, 1), (0.5, 1), (0.5, 0), (-0.5, 0)]
    rings = [
        tube.point(np.full(len(lift), along + y), path_angles + widen * out, path_heights + lift * out)
        for y, out in corners
    ]
    frame = sheet(rings).painted(GATE_COLOUR, glow=3.5).mapped(0, 0, _PLAIN)
    return frame, field.mapped(across * tube.radius / 3, up / 3)
