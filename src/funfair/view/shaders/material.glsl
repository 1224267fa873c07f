#include <common>
#ifdef OUTDOORS
#include <outdoors>
#endif
#ifdef POINT_LIT
#include <point_lights>
#endif
#pragma header

#ifdef VERTEX
uniform mat4 p3d_ModelMatrix, p3d_ViewProjectionMatrix, p3d_ViewMatrixInverse;
in vec3 p3d_Vertex, p3d_Normal;
in vec4 colour, mark;
#include <member>
#include <skeleton>
#ifdef OUTDOORS
centroid out vec4 air;
#endif
#if defined(BEAMS) && !defined(SHADOWS)
out vec3 beamed;  // a preset too low for shadows works out the other beams only at corners
#endif
out vec3 from_eye;
centroid out vec3 facing;  // or anti-aliasing would take it from beyond a thin triangle's edge
centroid out vec4 paint;
out vec4 marks;
out vec3 local;

mat2 rotation(float radians) { return mat2(cos(radians), -sin(radians), sin(radians), cos(radians)); }

void main() {
    vec3 point = p3d_Vertex, normal = p3d_Normal;
    paint = colour;
    marks = vec4(mark.xy, 1.0, mark.w);
    {
#pragma vertex
    }
    local = point;
#ifdef SKINNED
    follow_bones(point, normal, paint, marks);
#endif
#ifdef CROWD
    point = member_position + turn(point * member_scale);
    normal = turn(normal / member_scale);
    paint.rgb *= mix(vec3(1.0), member_tint.rgb, mark.z);
    marks.z = member_tint.a;
#endif
    vec4 placed = p3d_ModelMatrix * vec4(point, 1.0);
    from_eye = placed.xyz - p3d_ViewMatrixInverse[3].xyz;
    facing = mat3(p3d_ModelMatrix) * normal;
#ifdef OUTDOORS
    air = through_air(p3d_ViewMatrixInverse[3].xyz, from_eye);
#endif
#if defined(BEAMS) && !defined(SHADOWS)
    beamed = other_beams(placed.xyz, normalize(facing + 1e-6));
#endif
    gl_Position = p3d_ViewProjectionMatrix * placed;
}

#elif defined(DEPTH_ONLY)
void main() {}

#else
uniform mat4 p3d_ViewMatrixInverse;
uniform vec2 finishing;  // gloss, and the strength of the rim light
in vec3 from_eye;
centroid in vec3 facing;
centroid in vec4 paint;
in vec4 marks;
in vec3 local;
#ifdef OUTDOORS
centroid in vec4 air;
#endif
#if defined(BEAMS) && !defined(SHADOWS)
in vec3 beamed;
#endif
#ifdef SKINNED
in vec3 flash;
#endif
out vec4 result;

#ifdef TEXTURED
uniform sampler2DArray images;
#endif

#ifdef SHADOWS
uniform sampler2DShadow shadow_map;
float sunlit(vec3 at, vec3 normal) {
    float texel = SHADOW_MIDDLE.w;
    at += normal * ((2.0 + 9.0 * (1.0 - dot(normal, SUN.xyz))) * texel / length(SHADOW_X.xyz)) - SHADOW_MIDDLE.xyz;
    vec3 cell = 0.5 + vec3(dot(at, SHADOW_X.xyz), dot(at, SHADOW_Y.xyz), dot(at, SHADOW_Z.xyz));
    float edge = 2.0 * max(abs(cell.x - 0.5), max(abs(cell.y - 0.5), abs(cell.z - 0.5)));
    if (edge >= 1.0) return 1.0;
    float light = texture(shadow_map, cell + vec3(1.1, 0.4, 0.0) * texel)
                + texture(shadow_map, cell + vec3(-0.4, 1.1, 0.0) * texel)
                + texture(shadow_map, cell + vec3(-1.1, -0.4, 0.0) * texel)
                + texture(shadow_map, cell + vec3(0.4, -1.1, 0.0) * texel);
    return mix(light / 4.0, 1.0, smoothstep(0.75, 1.0, edge));
}
#else
float sunlit(vec3 at, vec3 normal) { return 1.0; }
#endif

// How much of a pixel is covered by lines of a given width, one at each whole number.
float lines(float at, float width) {
    float pixel = max(fwidth(at), 1e-5);
    float crisp = clamp((0.5 * max(width, pixel) - abs(fract(at + 0.5) - 0.5)) / pixel + 0.5, 0.0, 1.0);
    return mix(crisp * min(width / pixel, 1.0), width, clamp(2.0 * pixel - 0.5, 0.0, 1.0));
}

// And by one line, whose middle is `away` from the pixel's. A far one grows faint, and never breaks up.
float stripe(float away, float width, float pixel) {
    return clamp((0.5 * max(width, pixel) - abs(away)) / pixel + 0.5, 0.0, 1.0) * min(width / pixel, 1.0);
}

void main() {
    float range = length(from_eye);
    vec3 view = from_eye / -range, normal = normalize(gl_FrontFacing ? facing : -facing);
    vec3 albedo = paint.rgb, glow = paint.rgb * paint.a;
    vec3 at = from_eye + p3d_ViewMatrixInverse[3].xyz;
    vec2 uv = marks.xy;
    float alpha = marks.z, gloss = finishing.x, sunny = 1.0;
    int pattern = int(marks.w + 0.5);
#ifdef TEXTURED
    vec3 texel = texture(images, vec3(uv, pattern)).rgb;
    albedo *= texel;
    glow *= texel;
#endif
#ifdef SKINNED
    glow += flash;
#endif
    {
#pragma surface
    }
#ifdef UNLIT
    vec3 light = albedo + glow;
#else
    vec3 sun = SUNLIGHT.rgb * max(dot(normal, SUN.xyz), 0.0) * min(sunny, sunlit(at, normal));
    vec3 fill = mix(FILL_BELOW.rgb, FILL_ABOVE.rgb, 0.5 + 0.5 * normal.z);
    vec3 to_lamp = LAMP.xyz - at;
    float lamp_range = dot(to_lamp, to_lamp);
    fill += LAMPLIGHT.rgb * (0.25 + 0.75 * max(dot(normal, to_lamp) * inversesqrt(lamp_range), 0.0))
          / (1.0 + lamp_range * LAMP.w);
#ifdef POINT_LIT
    fill += all_point_lights(at, normal);
#endif
#if defined(BEAMS) && defined(SHADOWS)
    fill += own_beam(at, normal) + other_beams(at, normal);
#elif defined(BEAMS)
    fill += own_beam(at, normal) + beamed;
#endif
    float shine = max(dot(normal, normalize(SUN.xyz + view)), 0.0), rim = 1.0 - max(dot(normal, view), 0.0);
    shine /= 90.0 - 89.0 * shine;  // close to a high power, and far cheaper
    vec3 light = albedo * (sun + fill) + sun * shine * gloss + RIM.rgb * (rim * rim * rim * finishing.y) + glow;
#endif
#if defined(OUTDOORS) && defined(ADDED)
    result = vec4(finish(light * alpha * sqrt(air.a)), 1.0);
#elif defined(OUTDOORS)
    result = vec4(finish(max(light, 0.0) * clamp(air.a, 0.0, 1.0) + clamp(air.rgb, 0.0, 2.0)), alpha);
#elif defined(ADDED)
    result = vec4(finish(light * alpha * clearness(range)), 1.0);
#else
    result = vec4(finish(mix(gradient(-view), light, clearness(range))), alpha);
#endif
}
#endif
