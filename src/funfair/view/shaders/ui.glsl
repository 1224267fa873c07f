// TEXT, a PANEL with cut corners, an ARC of a dial, DOTS, or with none of those a plain shape.
#ifdef VERTEX
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec2 p3d_MultiTexCoord0;
#ifdef DOTS
in vec3 spot, ink;  // x, y and radius; colour
#endif
out vec2 at;
out vec3 tint;

void main() {
    vec4 point = p3d_Vertex;
    at = point.xz;
    tint = vec3(1.0);
#if defined(TEXT)
    at = p3d_MultiTexCoord0;
#elif defined(DOTS)
    point.xz = spot.xy + at * spot.z;
    tint = ink;
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * point;
}

#else
uniform vec4 p3d_ColorScale, shape, detail;
uniform sampler2D p3d_Texture0;
uniform float in_scene;  // the brightness of UI that stands in the lit world, or 0
in vec2 at;
in vec3 tint;
out vec4 result;

void main() {
    float cover = 1.0;
#if defined(TEXT)
    // A glyph at the edge of its page must not be blended with the page's opaque border.
    cover = texture(p3d_Texture0, clamp(at, fwidth(at), 1.0 - fwidth(at)), -0.6).a;
#elif defined(DOTS)
    cover = clamp((1.0 - length(at)) / fwidth(length(at)), 0.0, 1.0);
#elif defined(PANEL)
    // shape: half the width and height, the corner's cut, the outline's width. detail.x: fade toward the right.
    vec2 point = at * shape.xy, inside = shape.xy - abs(point);
    float depth = min(inside.x, inside.y), pixel = max(fwidth(point.y), fwidth(point.x));
    if (point.x * point.y < 0.0) depth = min(depth, (inside.x + inside.y - shape.z) * 0.7071);
    cover = clamp(depth / pixel, 0.0, 1.0) * (1.0 - detail.x * smoothstep(-0.3, 1.0, at.x));
    if (shape.w > 0.0) cover *= clamp((shape.w - depth) / pixel + 1.0, 0.0, 1.0);
#elif defined(ARC)
    // shape: the start and sweep in turns clockwise from the top, the inner radius, the number of segments.
    // detail: the share that is lit, and how much the rest shows.
    float radius = length(at), pixel = fwidth(at.x) + fwidth(at.y);
    float along = fract(sign(shape.y) * (atan(at.x, at.y) / 6.28319 - shape.x)) / abs(shape.y);
    float step_size = pixel / (6.28319 * abs(shape.y));
    cover = clamp(min(1.0 - radius, radius - shape.z) / pixel, 0.0, 1.0);
    if (abs(shape.y) < 1.0) cover *= clamp(min(along, 1.0 - along) / step_size, 0.0, 1.0);
    if (shape.w > 0.0) cover *= clamp(((0.5 - abs(fract(along * shape.w) - 0.5)) / shape.w - 0.004) / step_size, 0.0, 1.0);
    cover *= mix(detail.y, 1.0, clamp((detail.x - along) / step_size + step(1.0, detail.x), 0.0, 1.0));
#endif
    vec3 colour = p3d_ColorScale.rgb * tint;
    result = vec4(in_scene > 0.0 ? colour * colour * in_scene : colour, p3d_ColorScale.a * cover);
}
#endif
