// A set whose light is in its vertices, or with STENCILLED its words, glows and mists.
#include <common>
#include <point_lights>

#ifdef VERTEX
uniform mat4 p3d_ModelMatrix, p3d_ViewProjectionMatrix, p3d_ViewMatrixInverse;
in vec3 p3d_Vertex, p3d_Normal;
in vec4 colour, mark, direct, pivot;
in vec2 motion;
centroid out vec4 steady, shadable;
out vec4 marks;
out vec3 cell;

mat2 rotation(float radians) { return mat2(cos(radians), -sin(radians), sin(radians), cos(radians)); }

void main() {
    vec3 point = p3d_Vertex - pivot.xyz;
    float cycles = TIME * motion.y + hash(pivot.xz * 7.0 + pivot.y), wave = sin(6.2832 * cycles), strength = 1.0;
    int kind = int(pivot.w + 0.5);  // as in Motion
    marks = mark;
    if (kind == 1 || kind == 2) point.xz *= rotation(kind == 1 ? motion.x * wave : 6.2832 * cycles);
    if (kind == 3) point.xy *= rotation(6.2832 * cycles);
    if (kind == 4) point.x += motion.x * (fract(cycles) - 0.5);
    if (kind == 5) point.z += motion.x * abs(wave);
    if (kind == 6) {
        point.z += motion.x * fract(cycles);
        strength = sin(3.1416 * fract(cycles));
    }
    if (kind == 7) strength = 1.0 - motion.x * (0.5 + 0.5 * wave);
    if (kind == 8) marks.xy += TIME * motion.y * vec2(1.0, 0.4);
    if (kind == 9) {
        vec3 eye = p3d_ViewMatrixInverse[3].xyz - p3d_ModelMatrix[3].xyz - pivot.xyz;
        point.x += eye.x * point.y / min(eye.y, -4.0);
    }
    vec3 at = (p3d_ModelMatrix * vec4(point + pivot.xyz, 1.0)).xyz;
    steady = vec4(colour.rgb * strength, strength);
#ifndef STENCILLED
    // The share that a shadow leaves. A glowing floor has no direct light to lose.
    steady.a = colour.a == 0.0 && p3d_Normal.z > 0.9 ? 0.12 : 0.62;
#endif
    shadable = vec4(direct.rgb * strength, direct.a);
    for (int flash = 0; flash < FLASHES; flash++) shadable.rgb += colour.a * point_light(flash, at, p3d_Normal);
    vec3 lifted = at + 0.03 * (p3d_Normal + SUN.xyz) - SHADOW_MIDDLE.xyz;
    cell = 0.5 + vec3(dot(lifted, SHADOW_X.xyz), dot(lifted, SHADOW_Y.xyz), dot(lifted, SHADOW_Z.xyz));
    gl_Position = p3d_ViewProjectionMatrix * vec4(at, 1.0);
}

#else
uniform sampler2DArray patterns;
uniform sampler2D stencils;
#ifdef SHADOWS
uniform sampler2DShadow shadow_map;
#endif
centroid in vec4 steady, shadable;
in vec4 marks;
in vec3 cell;
out vec4 result;

void main() {
#ifdef STENCILLED
    float cover = texture(stencils, marks.xy, -0.5).r;
    vec3 light = mix(steady.rgb + shadable.rgb, HORIZON.rgb * marks.z * steady.a, shadable.a);
    result = vec4(finish(max(light, 0.0)) * cover, cover * marks.z * steady.a);
#else
    float sunlit = 1.0, grey = texture(patterns, vec3(marks.xy, marks.w), -0.8).r;
#ifdef SHADOWS
    sunlit = max(texture(shadow_map, cell), step(0.5, max(abs(cell.x - 0.5), abs(cell.y - 0.5))));
#endif
    vec3 light = (steady.rgb * mix(steady.a, 1.0, sunlit) + shadable.rgb * sunlit) * 3.53 * grey * grey;
    result = vec4(finish(max(mix(light, HORIZON.rgb, shadable.a), 0.0)), 1.0);
#endif
}
#endif
