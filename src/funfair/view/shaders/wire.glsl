// A rod or a ring of the debug overlay, of one width on the screen.
#include <common>

#ifdef VERTEX
uniform mat4 p3d_ModelViewMatrix, p3d_ProjectionMatrix;
in vec3 p3d_Vertex;
in vec3 origin, first, second, ink;
out float across;
flat out vec3 light;

void main() {
    vec3 centre = (p3d_ModelViewMatrix * vec4(origin, 1.0)).xyz;
    vec3 u = mat3(p3d_ModelViewMatrix) * first, v = mat3(p3d_ModelViewMatrix) * second;
#ifdef RING
    if (second == vec3(0.0)) {  // a sphere's rim, as this eye sees it
        float nearer = max(1.0 - dot(u, u) / dot(centre, centre), 0.0), radius = length(u) * sqrt(nearer);
        u = radius * normalize(cross(centre, vec3(0.001, 1.0, 0.0)));
        v = radius * normalize(cross(centre, u));
        centre *= nearer;
    }
    float angle = 6.2831853 * p3d_Vertex.x;
    vec3 point = centre + u * cos(angle) + v * sin(angle), along = v * cos(angle) - u * sin(angle);
#else
    vec3 point = centre + u * p3d_Vertex.x, along = u;
#endif
    vec3 side = cross(along, point);
    float depth = (p3d_ProjectionMatrix * vec4(point, 1.0)).w;
    across = p3d_Vertex.z;
    light = ink;
    point += side / max(length(side), 1e-9) * across * 0.0052 * depth / p3d_ProjectionMatrix[1][1];
    gl_Position = p3d_ProjectionMatrix * vec4(point, 1.0);
}

#else
in float across;
flat in vec3 light;
out vec4 result;

void main() {
    // A dark border keeps it readable against a bright sky.
    float line = clamp((0.55 - abs(across)) / fwidth(across) + 0.5, 0.0, 1.0);
    result = vec4(finish(light) * line, max(line, 0.88));
}
#endif
