// Positions are in world axes, measured from the rig, so that they stay exact far from the world's origin.
#include <stage>
#include <tone>
#define TIME SUN.w

float hash(vec2 at) {
    vec3 mixed = fract(at.xyx * vec3(0.1271, 0.3117, 0.0747));
    mixed += dot(mixed, mixed.yzx + 19.19);
    return fract((mixed.x + mixed.y) * mixed.z);
}

vec3 gradient(vec3 direction) {
    float lift = abs(direction.z);
    return mix(HORIZON.rgb, direction.z > 0.0 ? ZENITH.rgb : NADIR.rgb, lift * (2.0 - lift));
}

float clearness(float range) { return exp2(-range * HORIZON.w); }

// With post effects off, nothing later would bring the light into the screen's range.
vec3 finish(vec3 light) { return ZENITH.w > 0.5 ? sqrt(filmic(light)) : light; }
