// The sky, or with BODY the planet, on a card of its own so that the rest of the sky does not pay for it.
#include <common>
#ifdef OUTDOORS
#include <outdoors>
#endif

#ifdef VERTEX
uniform mat4 p3d_ProjectionMatrix, p3d_ProjectionMatrixInverse, p3d_ViewMatrix, p3d_ViewMatrixInverse;
in vec3 p3d_Vertex;
out vec3 ray;
#ifdef OUTDOORS
out vec4 fog;
out vec3 clear;
#endif

void main() {
#ifdef BODY
    float reach = min(PLANET.w * (PLANET_DARK.w > 0.0 ? 1.95 : 1.12), 0.99);
    vec3 right = normalize(cross(PLANET.xyz, vec3(0.001, 0.0, 1.0)));
    ray = PLANET.xyz * sqrt(1.0 - reach * reach) + (right * p3d_Vertex.x + cross(right, PLANET.xyz) * p3d_Vertex.z) * reach;
    gl_Position = (p3d_ProjectionMatrix * vec4(mat3(p3d_ViewMatrix) * ray, 0.0)).xyww;
    gl_Position.z *= 0.9999999;  // or rounding would clip parts of it against the far plane
#else
    ray = mat3(p3d_ViewMatrixInverse) * (p3d_ProjectionMatrixInverse * vec4(p3d_Vertex.xz, 0.0, 1.0)).xyz;
    gl_Position = vec4(p3d_Vertex.xz, 1.0, 1.0);
#endif
#ifdef OUTDOORS
    fog = through_fog(p3d_ViewMatrixInverse[3].xyz, normalize(ray), 5000.0);
    clear = haze(normalize(ray));
#endif
}

#else
uniform samplerCube clouds;
in vec3 ray;
#ifdef OUTDOORS
in vec4 fog;
in vec3 clear;
#endif
out vec4 result;

float stars(vec3 direction, float pixel) {
    vec3 scaled = direction * 70.0, cell = floor(scaled);
    float chance = hash(cell.xy + cell.z * 37.7);
    vec3 star = normalize(cell + 0.3 + 0.4 * fract(chance * vec3(17.0, 113.0, 571.0)));
    float size = max(0.0011, 0.8 * pixel), brightness = 0.012 * chance * chance / (1.012 - chance);
    return max(1.0 - length(direction - star) / size, 0.0) * brightness * 2.5e-6 / (size * size);
}

// Its light, and how much of the sky it hides.
vec4 planet(vec3 direction, float pixel) {
    vec4 seen = vec4(0.0);
    float nearest = dot(direction, PLANET.xyz), radius = PLANET.w;
    float miss = sqrt(max(1.0 - nearest * nearest, 0.0));
    float depth = nearest - sqrt(max(radius * radius - miss * miss, 0.0));
    vec3 normal = (direction * depth - PLANET.xyz) / radius, pole = normalize(vec3(0.25, -0.2, 1.0) - 0.2 * PLANET.xyz);
    float day = smoothstep(-0.25, 0.7, dot(normal, SUN.xyz));
    float air = max(1.0 - abs(miss - radius) / (0.11 * radius * (1.0 - radius * radius)), 0.0);
    float solid = smoothstep(radius + pixel, radius - pixel, miss);
    if (solid > 0.0) {
        float latitude = dot(normal, pole);
        vec4 weather = textureLod(clouds, normal + pole * latitude * 1.5, 0.0);
        float band = 0.5 + 0.3 * sin(latitude * 13.0 + weather.r * 5.0) + 0.2 * sin(latitude * 41.0 + weather.b * 9.0);
        band = clamp(band + 1.3 * radius * radius * (textureLod(clouds, sin(normal * 11.0), 0.0).a - 0.55), 0.0, 1.0);
        seen = vec4(mix(PLANET_DARK.rgb, PLANET_LIGHT.rgb, band) * (0.03 + 0.12 * DAWN.r + day) + 0.5 * gradient(direction), 1.0) * solid;
    }
    seen.rgb += (mix(PLANET_LIGHT.rgb, RIM.rgb * 3.0, 0.5) * (0.08 + 0.8 * day) + 0.3 * DAWN.rgb) * air * air * air;

    float reach = dot(PLANET.xyz, pole) / dot(direction, pole);
    vec3 on_ring = direction * reach - PLANET.xyz;
    float orbit = length(on_ring) / radius;
    if (PLANET_DARK.w > 0.0 && reach > 0.0 && orbit > 1.3 && orbit < 1.95 && (solid < 0.5 || reach < depth)) {
        float dust = smoothstep(1.3, 1.36, orbit) * smoothstep(1.95, 1.9, orbit);
        dust *= 0.55 + 0.25 * sin(orbit * 23.0) + 0.12 * sin(orbit * 71.0);
        float sunward = min(dot(on_ring, SUN.xyz), 0.0);
        float lit = smoothstep(0.95, 1.05, length(on_ring - SUN.xyz * sunward) / radius);
        seen = mix(seen, vec4(PLANET_LIGHT.rgb * (0.06 + 0.7 * lit), 1.0), dust);
    }
    return seen;
}

void main() {
    vec3 direction = normalize(ray);
    float pixel = length(fwidth(direction)) * 0.7;
#ifdef BODY
    result = planet(direction, pixel);
    if (result == vec4(0.0)) discard;
    result.rgb = finish(result.rgb);
#elif defined(OUTDOORS)
    // Stretching the lookup upward lays the clouds out flat, in bands toward the horizon.
    vec4 noise = textureLod(clouds, vec3(direction.xy, 3.6 * direction.z - 0.45), 0.0);
    float from_sun = 1.0 - dot(direction, SUN.xyz), bulk = 0.5 * noise.g + 0.3 * noise.b + 0.2 * noise.a + 0.3 * CLOUDS.w - 0.66;
    float cloud = smoothstep(0.0, 0.08, bulk) * smoothstep(0.01, 0.12, direction.z);
    vec3 light = clear + SUNLIGHT.rgb * 0.0005 / (from_sun + 0.002);
#ifdef BEAMS
    light += NEBULA.w * stars(direction, pixel) * smoothstep(0.03, 0.3, direction.z);
#endif
    vec3 lining = CLOUDS.rgb * (1.0 + 1.6 / (1.0 + 14.0 * from_sun));
    light = mix(light, mix(lining, 0.5 * light + 0.4 * CLOUDS.rgb, smoothstep(0.07, 0.3, bulk)), 0.85 * cloud);
    light += SUNLIGHT.rgb / (length(SUNLIGHT.rgb) + 1e-4) * 12.0 * smoothstep(0.00032, 0.00024, from_sun);
    result = vec4(finish(light * fog.a + fog.rgb), 1.0);
#else
    vec4 cloud = textureLod(clouds, direction, 0.0);
    vec2 gas = smoothstep(0.36, 0.95, cloud.rg);
    float dust = smoothstep(0.25, 0.62, cloud.b);
    vec3 light = gradient(direction) + (NEBULA.rgb * gas.x * gas.x + WISPS.rgb * gas.y * gas.y) * (0.25 + dust) * (0.3 + 1.4 * cloud.a);
    light += NEBULA.w * stars(direction, pixel) * (0.4 + dust);
    float from_sun = 1.0 - dot(direction, SUN.xyz), height = max(direction.z + 0.1, 0.0);
    light += DAWN.rgb * (0.6 + 0.8 * cloud.b) / ((1.0 + 40.0 * height * height) * (1.0 + 5.0 * from_sun));
    light += SUNLIGHT.rgb * (0.0012 / (from_sun + 0.002) + 8.0 * smoothstep(0.00025, 0.00015, from_sun));
    result = vec4(finish(light), 1.0);
#endif
}
#endif
