#include <common>

#ifdef VERTEX
uniform mat4 p3d_ModelMatrix, p3d_ViewProjectionMatrix, p3d_ViewMatrixInverse;
uniform float smallest;
in vec3 p3d_Vertex;
in vec4 target, ink;  // place and radius; colour and shape
out vec2 at;
flat out vec4 style;

void main() {
    vec3 centre = (p3d_ModelMatrix * vec4(target.xyz, 1.0)).xyz, from_eye = centre - p3d_ViewMatrixInverse[3].xyz;
    vec3 right = normalize(cross(from_eye, mat3(p3d_ViewMatrixInverse) * vec3(0.0, 1.0, 0.0)));
    vec3 up = normalize(cross(right, from_eye));
    float size = max(target.w * 1.3, smallest * length(from_eye));
    at = p3d_Vertex.xz;
    style = ink;
    gl_Position = p3d_ViewProjectionMatrix * vec4(centre + (right * at.x + up * at.y) * size, 1.0);
}

#else
in vec2 at;
flat in vec4 style;
out vec4 result;

void main() {
    vec2 away = abs(at);
    float pixel = max(fwidth(at.x), fwidth(at.y)), width = max(0.045, 0.7 * pixel), miss;
    if (style.w < 0.5) miss = max(abs(max(away.x, away.y) - 0.8), 0.42 - min(away.x, away.y));
    else if (style.w < 1.5) miss = min(abs(away.x + away.y - 0.88) * 0.55, length(at) - 0.05);
    else miss = min(abs(length(at) - 0.7), length(at) - 0.03);
    // A dark border keeps it readable against a bright sky.
    float line = clamp((width - miss) / pixel + 0.5, 0.0, 1.0), border = clamp((2.2 * width - miss) / pixel + 0.5, 0.0, 1.0);
    result = vec4(finish(style.rgb) * line, max(line, 0.55 * border));
}
#endif
