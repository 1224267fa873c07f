// A window on a map's picture, under a grid.
#ifdef VERTEX
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
out vec2 at;

void main() {
    at = p3d_Vertex.xz;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}

#else
#include <map_view>
uniform vec4 p3d_ColorScale, bounds;  // west, south, east and north
uniform sampler2D picture;
in vec2 at;
out vec4 result;

void main() {
    vec2 place = SPAN.xy + at * SPAN.zw, uv = (place - bounds.xy) / (bounds.zw - bounds.xy);
    vec2 inside = smoothstep(0.0, 0.03, min(uv, 1.0 - uv));
    vec4 land = texture(picture, vec2(uv.x, 1.0 - uv.y));
    vec3 colour = mix(vec3(0.06, 0.09, 0.18), land.rgb, land.a * inside.x * inside.y);
    vec2 line = abs(fract(place / GRID.x + 0.5) - 0.5) * GRID.x / fwidth(place);
    colour = mix(colour, vec3(0.8, 0.9, 1.0), 0.11 * clamp(1.0 - min(line.x, line.y), 0.0, 1.0));
    vec2 edge = at * at * at * at;
    result = p3d_ColorScale * vec4(colour * (1.0 - 0.22 * (edge.x + edge.y)), 1.0);
}
#endif
