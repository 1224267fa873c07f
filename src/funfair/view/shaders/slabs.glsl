// Leaning rectangles of UI.
#ifdef VERTEX
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec3 p3d_Vertex;
in vec4 extent, ink;  // left, middle height, width and height
uniform float lean;
out vec4 tint, inside;

void main() {
    vec2 half_size = 0.5 * extent.zw, offset = p3d_Vertex.xz * half_size;
    tint = ink;
    inside = vec4(offset, half_size);
    vec2 point = extent.xy + offset + vec2(half_size.x + lean * offset.y, 0.0);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(point.x, 0.0, point.y, 1.0);
}

#else
uniform vec4 p3d_ColorScale;
uniform float sheen;
in vec4 tint, inside;
out vec4 result;

void main() {
    vec2 cover = clamp((inside.zw - abs(inside.xy)) / fwidth(inside.xy) + 0.3, 0.0, 1.0);
    result = p3d_ColorScale * vec4(tint.rgb * (1.0 + sheen * inside.y / inside.w), tint.a * cover.x * cover.y);
}
#endif
