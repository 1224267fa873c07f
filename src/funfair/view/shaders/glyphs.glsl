// Icons from one sheet, cut off at the edges of a window.
#ifdef VERTEX
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec2 sheet_size;  // in glyphs
in vec3 p3d_Vertex;
in vec3 spot, look;  // x, y and radius; the glyph, its alpha, and radians anticlockwise
out vec2 uv, point;
out float alpha;

void main() {
    float c = cos(look.z), s = sin(look.z), row = floor((look.x + 0.5) / sheet_size.x);
    point = spot.xy + mat2(c, s, -s, c) * p3d_Vertex.xz * spot.z;
    uv = (vec2(look.x - row * sheet_size.x, row) + 0.5 + vec2(0.5, -0.5) * p3d_Vertex.xz) / sheet_size;
    alpha = look.y;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(point.x, 0.0, point.y, 1.0);
}

#else
uniform vec4 p3d_ColorScale;
uniform vec2 window;  // half its size
uniform sampler2D picture;
in vec2 uv, point;
in float alpha;
out vec4 result;

void main() {
    vec2 inside = step(abs(point), window);
    result = p3d_ColorScale * texture(picture, uv, -0.5);
    result.a *= alpha * inside.x * inside.y;
}
#endif
