#ifdef VERTEX
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex, colour, mark;
out vec2 uv;
out vec3 tint;

void main() {
    uv = mark.xy;
    tint = colour.rgb;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}

#else
uniform sampler2D picture;
in vec2 uv;
in vec3 tint;
out vec4 result;

void main() { result = vec4(textureLod(picture, vec2(1.0 - uv.x, uv.y), 0.0).rgb * tint, 1.0); }
#endif
