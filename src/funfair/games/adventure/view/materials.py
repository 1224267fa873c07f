"""The island's materials. All take the sun's long shadows from one picture of its heights, at every preset."""

from dataclasses import replace

from funfair.games.adventure.view.forms import Finish
from funfair.view import Material

LOWEST, SPAN = -8.0, 64.0  # the heights that `relief` can hold

# relief: the height below which the sun is hidden, the height of what stands round about, the ground's, and paving.
_HEADER = f"""
    #include <island>
    uniform sampler2D relief, turf;
    uniform vec4 p3d_ColorScale;
    vec2 on_island(vec2 place) {{ return (place - FRAME.xy) * FRAME.zw; }}
    vec4 heights(vec2 place) {{ return textureLod(relief, on_island(place), 0.0) * {SPAN} + {LOWEST}; }}
    float sun_at(float height, float hidden) {{ return smoothstep(-0.75, -0.1, height - hidden); }}
    float open_at(float height, float about) {{ return 1.0 - 0.3 * smoothstep(0.1, 1.7, about - height); }}
    float under_hero(vec3 world) {{
        vec3 away = world - HERO.xyz;
        return 1.0 - 0.55 * smoothstep(0.24, 0.08, dot(away.xy, away.xy)) * step(away.z, 0.3) * HERO.w;
    }}
    float laid(vec2 cell, float range) {{
        vec2 edge = 0.5 - abs(fract(cell) - 0.5);
        float joint = smoothstep(0.0, 0.03 + 0.0015 * range, min(1.5 * edge.x, edge.y));
        return (0.78 + 0.4 * hash(floor(cell) * 7.0)) * mix(min(0.4 + 0.006 * range, 1.0), 1.0, joint);
    }}
    vec3 remembered(vec3 colour) {{
        return mix(colour, dot(colour, vec3(0.3, 0.55, 0.15)) * vec3(0.5, 0.85, 1.25), MOMENT.x);
    }}
"""
_OVER = "vec3 world = at + ORIGIN.xyz; vec4 over = heights(world.xy + 0.8 * normal.xy);"
_SHADED = """
    sunny = sun_at(world.z, over.x);
    albedo = remembered(albedo * open_at(world.z, over.y) * mix(1.0, under_hero(world), step(0.5, normal.z)));
"""
# The parts that are `tinted` are a dull amber while their node's alpha scale is 0.
_ALIVE = f"""
    paint = mix(paint, vec4(0.5, 0.16, 0.025, 0.7), mark.z * (1.0 - p3d_ColorScale.a));
    if (mark.w == {Finish.SWAYING}.0) {{
        float gust = sin(1.7 * TIME + 0.6 * point.x + 0.45 * point.y);
        point += mark.x * gust * vec3(0.8, 0.6, 0.15);
    }} else if (mark.w == {Finish.SPINNING}.0) {{
        mat2 spin = rotation(mark.x * TIME);
        point = vec3(spin * point.xy, point.z + mark.y * sin(2.0 * TIME));
        normal.xy = spin * normal.xy;
    }}
"""

BUILT = Material(
    gloss=0.12,
    rim=0.7,
    header=_HEADER,
    vertex=_ALIVE,
    surface=f"""
        {_OVER}
        albedo *= pattern == {Finish.COURSED} ? laid(vec2(uv.x + 0.5 * floor(uv.y), uv.y), range) : 1.0;
        {_SHADED}
    """,
)
# For what the camera may pass close behind: it thins out, rather than hide the hero.
THINNING = replace(
    BUILT,
    surface=f"""
        if (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) < smoothstep(3.7, 1.9, range)) discard;
        {BUILT.surface}
    """,
)
# A vertex has the colour of its rock, and in its marks that of any paving.
LAND = Material(
    gloss=0.0,
    rim=0.25,
    header=_HEADER,
    surface=f"""
        {_OVER}
        vec3 facet = normalize(cross(dFdx(from_eye), dFdy(from_eye)));
        vec2 wave = sin(local.yx * vec2(1.9, 2.3)), flag = local.xy * vec2(0.55, 0.8);
        float dab = hash(floor(local.xy * 2.6 + 0.9 * wave) * 3.0) - 0.5, near = 1.0 / (1.0 + 0.03 * range);
        vec3 soil = textureLod(turf, on_island(local.xy + vec2(dab, 0.5 - 2.0 * abs(dab)) * 0.6), 0.0).rgb;
        flag.x += 0.5 * floor(flag.y);
        soil = over.w > 0.12 + 0.8 * hash(floor(flag) * 3.0)
             ? marks.xyw * laid(flag, range) : soil * (1.0 + 0.24 * dab * near);
        float layer = local.z * 0.5 + 0.04 * local.x + 0.03 * local.y + 0.04 * wave.x;
        float stratum = 0.55 + 0.45 * hash(vec2(floor(layer), 3.0) * 9.0) + 0.25 * fract(layer);
        float level = step(0.72 + 0.06 * dab, normal.z);
        albedo = mix(albedo * stratum, soil, level) * mix(0.5, 1.0, smoothstep(0.2, 0.5, local.z));
        normal = mix(facet, normal, 0.6 * level);
        {_SHADED}
    """,
)
# Patches of blades wrap round places ahead of the eye. MEADOW is the eye, and the way that it looks. A blade's root is
# its u and v, and its pattern is the width of its patch.
GRASS = Material(
    gloss=0.0,
    rim=0.0,
    two_sided=True,
    header=_HEADER,
    vertex="""
        vec2 middle = MEADOW.xy + MEADOW.zw * 0.4 * mark.w, away = fract(mark.xy - middle / mark.w) - 0.5;
        vec2 root = middle + away * mark.w;
        vec4 ground = textureLod(turf, on_island(root), 0.0);
        vec3 over = heights(root).xyz, from_hero = vec3(root, over.z) - HERO.xyz;
        point *= smoothstep(0.5, 0.3, length(away)) * smoothstep(0.25, 0.8, ground.a) * (0.4 + 0.7 * ground.a);
        float gust = sin(1.6 * TIME + 0.45 * root.x + 0.3 * root.y) + 0.4 * sin(3.7 * TIME + 1.9 * root.y);
        point.xy += point.z * (gust * vec2(0.22, 0.14) + from_hero.xy * 2.0 * max(1.0 - length(from_hero), 0.0));
        point += vec3(root, over.z - 0.03);
        paint.rgb *= mix(vec3(1.0), ground.rgb, mark.z) * open_at(over.z, over.y) * under_hero(point);
        paint.rgb = remembered(paint.rgb);
        marks.x = sun_at(point.z, over.x);
    """,
    surface="normal = vec3(0.0, 0.0, 1.0); sunny = uv.x;",
)
CREATURE = Material(
    gloss=0.15,
    rim=1.6,
    header=_HEADER,
    surface="""
        vec3 world = at + ORIGIN.xyz;
        sunny = 0.3 + 0.7 * sun_at(world.z, heights(world.xy).x);
        glow += 0.14 * albedo;
    """,
)
# Light in the air, which fades toward v = 1 and at its outline. Bands of it climb at u metres a second.
SHINE = Material(
    lit=False,
    blend="light",
    two_sided=True,
    header=_HEADER,
    vertex="paint.rgb *= p3d_ColorScale.rgb;",
    surface="""
        float facing_us = dot(normal, view), left = 1.0 - uv.y;
        alpha *= left * left * facing_us * facing_us * smoothstep(1.0, 6.0, range);
        alpha *= 0.85 + 0.15 * sin(0.8 * (local.z - uv.x * TIME));
    """,
)
# A skin of light, which is brightest edge on.
FIELD = Material(
    lit=False,
    blend="light",
    two_sided=True,
    header=_HEADER,
    vertex="paint.rgb *= p3d_ColorScale.rgb;",
    surface="""
        float edge = 1.0 - abs(dot(normal, view));
        float ripple = lines(1.6 * local.z - 0.5 * TIME + 0.25 * sin(2.0 * (local.x + local.y) + TIME), 0.12);
        alpha *= (0.14 + edge * edge + 0.3 * ripple) * (1.0 - uv.y) * smoothstep(0.5, 3.0, range);
    """,
)
# Harmful ground. u runs from 0 at its middle to 1 at its rim, and the pattern is how sharp its veins are.
HAZARD = Material(
    gloss=0.3,
    rim=0.0,
    blend="glass",
    header=_HEADER,
    surface="""
        vec2 place = local.xy * 1.15;
        place += 0.8 * sin(place.yx * 1.3 + uv.y * TIME) + 0.35 * sin(place.yx * 2.9);
        float vein = smoothstep(0.5 / float(pattern), 0.0, abs(sin(place.x) + sin(place.y)) * 0.5);
        float rim = smoothstep(0.94, 0.975, uv.x), pulse = 0.8 + 0.2 * sin(1.5 * TIME + 0.5 * place.x);
        glow = paint.rgb * paint.a * (0.03 + max(vein * pulse, 0.7 * rim));
        albedo = (0.07 * paint.rgb + vec3(0.02, 0.012, 0.035)) * under_hero(local);
        alpha = 0.93 * smoothstep(1.0, 0.985, uv.x);
    """,
)
# A wire, along which u counts metres. Once it is live, sparks run from its source.
WIRE = Material(
    gloss=0.0,
    rim=0.0,
    header=_HEADER,
    surface="""
        float spark = smoothstep(0.5, 1.0, fract(0.7 * uv.x - 1.5 * TIME));
        albedo = mix(vec3(0.03, 0.03, 0.05), vec3(0.55, 0.3, 0.06), step(0.6, fract(1.4 * uv.x)));
        glow = paint.rgb * p3d_ColorScale.a * (0.9 + 2.6 * spark);
    """,
)
# A stroke of light for a crowd, as bright as its u.
GLEAM = Material(lit=False, blend="light", two_sided=True, surface="alpha *= uv.x * uv.x;")
STAIN = replace(GLEAM, blend="glass")
SHADE = Material(lit=False, blend="glass", surface="alpha *= smoothstep(0.0, 0.5, uv.x);")
PHANTOM = Material(
    lit=False,
    blend="light",
    surface="float edge = 1.0 - max(dot(normal, view), 0.0); albedo = flash * (0.3 + 2.0 * edge * edge); glow *= 0.0;",
)
