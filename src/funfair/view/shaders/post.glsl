// The passes after the scene: SHRINK and GROW blur the bright parts, and the last pass fits light to the screen.
#ifdef VERTEX
in vec3 p3d_Vertex;
out vec2 uv;

void main() {
    uv = 0.5 + 0.5 * p3d_Vertex.xz;
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
}

#else
#include <grade>
#include <tone>
uniform sampler2D picture, blurred;
uniform vec2 reach;
in vec2 uv;
out vec4 result;
#if defined(SOFTEN) || defined(DAZED)
#include <daze>
#endif

vec3 around(sampler2D source) {
    return 0.25 * (textureLod(source, uv + reach, 0.0).rgb + textureLod(source, uv - reach, 0.0).rgb
                 + textureLod(source, uv + vec2(reach.x, -reach.y), 0.0).rgb
                 + textureLod(source, uv - vec2(reach.x, -reach.y), 0.0).rgb);
}

// Corners alone would leave a square halo.
vec3 rounded(sampler2D source) {
    vec2 across = vec2(1.9 * reach.x, 0.0), up = vec2(0.0, 1.9 * reach.y);
    return 0.6 * around(source) + 0.1 * (textureLod(source, uv + across, 0.0).rgb + textureLod(source, uv - across, 0.0).rgb
                                       + textureLod(source, uv + up, 0.0).rgb + textureLod(source, uv - up, 0.0).rgb);
}

void main() {
#if defined(SHRINK)
    vec3 light = around(picture);
#ifdef FIRST
    float peak = max(light.r, max(light.g, light.b));
    light = peak < 1e4 ? light * clamp(peak - 0.8, 0.0, 4.0) / max(peak, 1e-3) : vec3(0.0);  // also stops a NaN
#endif
    result = vec4(light, 1.0);
#elif defined(STRETCH)
    result = vec4(textureLod(picture, (uv - 0.5) * reach + 0.5, 0.0).rgb, 1.0);
#elif defined(FEEL)
    result = vec4(1.0 - textureLod(picture, reach, 0.0).r);
#elif defined(SOFTEN)
    result = soften();
#elif defined(GROW)
    result = vec4(0.42 * rounded(picture) + 0.66 * rounded(blurred), 1.0);
#else
    vec3 light = textureLod(picture, uv, 0.0).rgb, bloom = textureLod(blurred, uv, 0.0).rgb;
    float corner = 2.0 * dot(uv - 0.5, uv - 0.5);
#ifdef DAZED
    light = dazed(light, bloom, corner);
#else
    light += 0.8 * bloom;
#endif
    light = light * max(1.0 - corner * (0.35 + LEVELS.z), 0.0) + EDGE_GLOW.rgb * corner * corner;
    vec3 rooted = sqrt(filmic(light * LEVELS.x));
    vec3 shown = rooted * (1.1 - 0.1 * rooted);  // within 1% of sRGB's power curve above the darks
    shown = (shown - 0.45) * LEVELS.y + 0.45 + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    result = vec4(shown * LEVELS.w, 1.0);
#endif
}
#endif
