// Each light is two rows: its place and one over its reach, then its colour. The flashes come first.
#define FLASHES 2
uniform vec4 point_lights[16];
uniform vec4 point_lights_origin;

vec3 point_light(int index, vec3 at, vec3 normal) {
    vec3 toward = point_lights[2 * index].xyz + point_lights_origin.xyz - at;
    float away = length(toward) + 1e-4, left = max(1.0 - away * point_lights[2 * index].w, 0.0);
    return point_lights[2 * index + 1].rgb * left * left * (0.2 + 0.8 * max(dot(normal, toward) / away, 0.0));
}

vec3 all_point_lights(vec3 at, vec3 normal) {
    vec3 light = vec3(0.0);
    for (int index = 0; index < 8; index++) light += point_light(index, at, normal);
    return light;
}
