// The air and the beams of open country. Places here are in the world's own axes: add ORIGIN to the rig's.
#include <weather>

vec3 haze(vec3 direction) {
    float lift = max(direction.z, 0.0), low = (1.0 - lift) * (1.0 - lift), from_sun = 1.0 - dot(direction, SUN.xyz);
    float glow = 1.0 / ((1.0 + 16.0 * lift * lift) * (1.0 + 2.2 * from_sun));
    return mix(mix(ZENITH.rgb, HORIZON.rgb, low * low), DAWN.rgb, glow * glow * (3.0 - 2.0 * glow));
}

// A bank's density falls as one minus the square of the way to its edge, so its sum along a ray is a cubic.
float thickness(vec4 bank, vec4 shape, vec3 eye, vec3 direction, float range) {
    vec3 start = (eye - bank.xyz) * shape.xyz, stride = direction * shape.xyz;
    float a = dot(stride, stride), middle = -dot(start, stride) / a;
    vec3 nearest = start + stride * middle;
    float heart = max(1.0 - dot(nearest, nearest), 0.0), half_way = sqrt(heart / a);
    vec2 ends = clamp(vec2(0.0, range) - middle, -half_way, half_way), sums = ends * (heart - a * ends * ends / 3.0);
    return shape.w * (sums.y - sums.x);
}

float fog_along(vec3 eye, vec3 direction, float range) {
    eye += ORIGIN.xyz;
    return thickness(BANK0, BANK0_SHAPE, eye, direction, range) + thickness(BANK1, BANK1_SHAPE, eye, direction, range)
         + thickness(BANK2, BANK2_SHAPE, eye, direction, range);
}

// The light that fog adds along a ray, and the share of what lies behind that gets through.
vec4 through_fog(vec3 eye, vec3 direction, float range) {
    float through = exp(-fog_along(eye, direction, range));
    vec3 light = MIST.rgb * (1.0 - through) * (1.0 + 0.8 / (1.0 + 9.0 * (1.0 - dot(direction, SUN.xyz))));
#ifdef BEAMS
    // Fog throws the player's own beam back at them.
    vec3 aside = direction - normalize(BEAM0.xyz + 22.0 * BEAM0_WAY.xyz - ORIGIN.xyz - eye + 1e-3);
    float lobe = 1.0 / (1.0 + 9.0 * dot(aside, aside) + 40.0 * aside.z * aside.z);
    float near = thickness(BANK0, BANK0_SHAPE, eye + ORIGIN.xyz, direction, min(range, 45.0));
    light += BEAM0_LIGHT.rgb * 0.02 * lobe * lobe * near / (1.0 + near);
#endif
    return vec4(light, through);
}

vec4 through_air(vec3 eye, vec3 ray) {
    float range = length(ray), clear = clearness(range);
    vec4 fog = through_fog(eye, ray / range, range);
    return vec4(haze(ray / range) * (1.0 - clear) * fog.a + fog.rgb, clear * fog.a);
}

vec3 beam(vec4 place, vec4 way, vec4 light, vec3 at, vec3 normal) {
    vec3 ray = at - place.xyz;
    float squared = dot(ray, ray);
    ray *= inversesqrt(squared + 1e-4);
    float lobe = max(1.0 - (1.0 - dot(ray, way.xyz)) * way.w - 3.5 * max(ray.z - way.z, 0.0), 0.0);
    // The ground gets more than its due, or a beam that showed the road would burn out whatever stands on it.
    float caught = 0.06 + 0.24 * max(normal.z, 0.0) + 0.09 * max(-dot(normal, ray), 0.0);
    return light.rgb * (lobe * lobe * caught / (1.0 + squared * place.w));
}

vec3 own_beam(vec3 at, vec3 normal) { return beam(BEAM0, BEAM0_WAY, BEAM0_LIGHT, at + ORIGIN.xyz, normal); }

vec3 other_beams(vec3 at, vec3 normal) {
    at += ORIGIN.xyz;
    return beam(BEAM1, BEAM1_WAY, BEAM1_LIGHT, at, normal) + beam(BEAM2, BEAM2_WAY, BEAM2_LIGHT, at, normal)
         + beam(BEAM3, BEAM3_WAY, BEAM3_LIGHT, at, normal);
}

// How brightly a reflector or a road sign answers the player's own beam, from 0 to 1.
float reflected(vec3 at) {
    vec3 ray = at + ORIGIN.xyz - BEAM0.xyz;
    float squared = dot(ray, ray), lobe = 1.0 - (1.0 - dot(ray, BEAM0_WAY.xyz) * inversesqrt(squared)) * BEAM0_WAY.w;
    return max(lobe, 0.0) * min(BEAM0_LIGHT.g, 1.0) / (1.0 + squared * 1e-4);
}
