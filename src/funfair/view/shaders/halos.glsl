// The glow round a lamp. A mark holds a corner of its card in metres, how much it dazzles, and what switches it.
#include <common>
#include <outdoors>

#ifdef VERTEX
uniform mat4 p3d_ModelMatrix, p3d_ViewProjectionMatrix, p3d_ViewMatrixInverse;
in vec3 p3d_Vertex, p3d_Normal;
in vec4 colour, mark;
#include <member>
out vec2 offset;
out vec4 light;

void main() {
    vec3 point = p3d_Vertex, way = p3d_Normal, eye = p3d_ViewMatrixInverse[3].xyz;
    int switched = int(mark.w + 0.5);
    float strength = 1.0;
#ifdef CROWD
    point = member_position + turn(point * member_scale);
    way = turn(way);
    strength = dot(member_tint, vec4(equal(ivec4(switched), ivec4(1, 2, 3, 4)))) + float(switched == 0);
#endif
    vec3 at = (p3d_ModelMatrix * vec4(point, 1.0)).xyz;
    float range = length(eye - at);
    vec3 view = (eye - at) / range;
    float facing = dot(way, way) > 0.5 ? dot(mat3(p3d_ModelMatrix) * way, view) : 1.0;
    float dazzle = mark.z * pow(max(facing, 0.0), 14.0) * smoothstep(4.0, 25.0, range);
    strength *= smoothstep(-0.1, 0.4, facing) * (switched == 5 ? reflected(at) : 1.0);
    float size = abs(mark.x) * sqrt(strength) * (1.0 + dazzle), shown = max(size, 0.011 * range) * sign(size);
    // Lamps carry further through fog than anything that they light.
    float carried = clearness(range) * exp(-0.45 * fog_along(eye, -view, range));
    light = vec4(colour.rgb * colour.a * min(strength, 2.0) * carried * size / max(shown, 1e-6), min(dazzle, 1.0));
    offset = sign(mark.xy);
    // It stands forward of its lamp, and smaller to match, or the ground and the lamp's own body would cut it.
    float forward = min(1.5 * shown + 0.1, 0.5 * range);
    vec3 across = normalize(cross(vec3(0.0, 1e-3, 1.0), view));
    at += view * forward + (across * offset.x + cross(view, across) * offset.y) * shown * (1.0 - forward / range);
    gl_Position = p3d_ViewProjectionMatrix * vec4(at, 1.0);
}

#else
in vec2 offset;
in vec4 light;
out vec4 result;

void main() {
    float squared = dot(offset, offset), edge = max(1.0 - squared, 0.0), core = 1.0 / (1.0 + 70.0 * squared);
    vec2 rays = 1.0 / (1.0 + 2500.0 * offset * offset);
    float shape = core * core + 0.05 * core + light.a * (0.035 * rays.y + 0.01 * rays.x) * edge;
    result = vec4(finish(light.rgb * shape * edge * edge), 1.0);
}
#endif
