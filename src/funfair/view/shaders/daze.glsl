// SOFTEN makes a small picture with both blurs, and the last pass mixes it with the sharp one.
#include <sight>
uniform sampler2D depths, softened;

#ifdef SOFTEN
const float NEAR = 0.1, COCKPIT = 2.6;
const int TAPS = 9;

// The alpha is how far this picture should replace the sharp one.
vec4 soften() {
    float ahead = NEAR / max(1.0 - textureLod(depths, uv, 0.0).r, 1e-6);
    vec2 here = TANGENTS.xy + uv * TANGENTS.zw;
    vec2 smear = (TRAVEL.xz - here * TRAVEL.y) / (ahead + max(TRAVEL.y, 0.0)) - vec2(TRAVEL.w, 0.0);
    smear *= step(COCKPIT, ahead) * min(0.12 / max(length(smear), 1e-6), 1.0);
    float radius = STRENGTHS.y * (0.6 + 2.4 * dot(uv - 0.5, uv - 0.5));
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));
    vec3 light = vec3(0.0);
    for (int tap = 0; tap < TAPS; tap++) {
        float share = (float(tap) + 0.5) / float(TAPS), angle = 2.39996 * float(tap);
        float along = (float((4 * tap) % TAPS) + grain) / float(TAPS) - 0.5;
        vec2 aside = radius * sqrt(share) * vec2(cos(angle), sin(angle)) + smear * along;
        light += min(textureLod(picture, uv + aside / TANGENTS.zw, 0.0).rgb, 24.0);
    }
    return vec4(light / float(TAPS), min(200.0 * radius + 70.0 * length(smear), 1.0));
}
#endif

vec3 dazed(vec3 sharp, vec3 bloom, float corner) {
    vec4 soft = textureLod(softened, uv, 0.0);
    float glare = 0.8 + 2.6 * STRENGTHS.z;
    vec3 second = textureLod(softened, uv + SPLIT.xy, 0.0).rgb + glare * textureLod(blurred, uv + SPLIT.xy, 0.0).rgb;
    vec3 light = mix(mix(sharp, soft.rgb, soft.a) + glare * bloom, second, SPLIT.z);
    float tunnel = 1.0 + 9.0 * STRENGTHS.x * corner * corner;
    return light / (tunnel * tunnel);
}
