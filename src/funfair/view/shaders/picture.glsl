// An image in the UI.
#ifdef VERTEX
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
out vec2 uv;

void main() {
    uv = 0.5 + vec2(0.5, -0.5) * p3d_Vertex.xz;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}

#else
uniform vec4 p3d_ColorScale;
uniform sampler2D picture;
in vec2 uv;
out vec4 result;

void main() { result = p3d_ColorScale * texture(picture, uv); }
#endif
