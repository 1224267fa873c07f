"""The sea, and the surf along its shore. Both need `Stage.set_weather`."""

from dataclasses import replace

import numpy as np

from funfair.art.mesh import Mesh
from funfair.art.shapes import sheet
from funfair.base.arrays import Floats
from funfair.view.material import Material

SHALLOWS = 8.5  # metres of water through which the bed still shows
SEA_LEVEL = -0.4  # a little under the surf, which would otherwise flicker through it from far off

SEA = Material(
    lit=False,
    surface="""
        vec2 place = at.xy + ORIGIN.xy;
        place += 11.0 * sin(place.yx * vec2(0.023, 0.037) + 0.011 * place);  // or the crests would line up
        // Three trains of waves, each bent by the one before. They calm where a pixel would span one.
        float calm = 1.0 / (1.0 + 0.55 * range / (60.0 + 900.0 * view.z));
        vec3 phases = vec3(dot(place, vec2(0.16, 0.11)), dot(place, vec2(-0.19, 0.43)), dot(place, vec2(1.1, 0.35)));
        float swell = sin(phases.x + 0.9 * TIME + 0.23 * phases.y), chop = sin(phases.y + 1.3 * TIME + 1.7 * swell);
        float ripple = sin(phases.z - 1.9 * TIME + 2.3 * chop) * calm;
        normal = normalize(vec3((vec2(0.05, 0.04) * swell + vec2(-0.03, 0.06) * chop + 0.05 * ripple) * calm, 1.0));
        vec3 bounced = reflect(-view, normal);
        bounced.z = abs(bounced.z);
        float grazing = 1.0 - max(dot(normal, view), 0.0), from_sun = 1.0 - dot(bounced, SUN.xyz);
        grazing *= grazing;
        albedo *= FILL_ABOVE.rgb * 1.5 + SUNLIGHT.rgb * (0.25 + 1.5 * dot(normal.xy, SUN.xy));
        vec3 sky = haze(vec3(bounced.xy, min(bounced.z + 0.2, 1.0)));
        albedo = mix(albedo, sky, 0.03 + 0.4 * grazing * grazing * grazing);
        float path = 1.0 - dot(normalize(bounced.xy), normalize(SUN.xy));
        glow = SUNLIGHT.rgb * (1.0 / (0.5 + 600.0 * from_sun * (1.0 + 300.0 * from_sun))
                             + 0.5 * grazing * grazing * (0.75 + 0.25 * chop * calm) / (1.0 + 420.0 * path));
    """,
)
SURF = Material(
    blend="glass",
    gloss=0.0,
    rim=0.0,
    surface=f"""
        float depth = uv.x / {SHALLOWS}, wander = sin(0.31 * local.x + 2.0 * sin(0.23 * local.y));
        float crest = fract(2.4 * depth + 0.11 * TIME + 0.14 * wander);
        float foam = smoothstep(0.66, 0.74, crest) * smoothstep(0.85, 0.3, depth);
        foam = max(foam, step(depth, 0.2 + 0.07 * wander));
        albedo = mix(vec3(0.03, 0.36, 0.36), vec3(0.95), foam);
        alpha = max(0.7 * smoothstep(1.0, 0.3, depth), 0.9 * foam);
    """,
)


def sea(colour: str = "#14607e") -> Mesh:
    """A disc, to be kept under the eye. Its rings are close enough for the fog, which is worked out at corners."""
    radii, bearings = np.r_[0, np.geomspace(12, 22_000, 44)][:, None], np.arange(48) * -np.pi / 24
    grid = np.stack(np.broadcast_arrays(radii * np.cos(bearings), radii * np.sin(bearings), 0), axis=-1)
    return sheet(grid, np.broadcast_to((0, 0, 1), grid.shape), closed=True).painted(colour)


def surf_over(grid: Floats) -> Mesh:
    """For SURF: a sheet at sea level over a grid of ground, whose u is the depth of the water."""
    water = sheet(grid * (1, 1, 0), np.broadcast_to((0, 0, 1), grid.shape)).mapped(-grid[..., 2], 0)
    depths = water.marks[water.triangles, 0]
    return replace(water, triangles=water.triangles[(depths.max(axis=1) > 0) & (depths.min(axis=1) < SHALLOWS)])
