// Soft streaks of light that face the eye: PARTICLES, DUST or TRAILS.
#include <common>

#ifdef VERTEX
uniform mat4 p3d_ModelMatrix, p3d_ViewProjectionMatrix, p3d_ViewMatrixInverse;
in vec3 p3d_Vertex;
out vec2 offset;
out vec3 light;

#if defined(PARTICLES)
in vec4 start, motion, shine;  // place and birth; velocity and life; colour and size
#elif defined(DUST)
in vec4 start;
uniform vec4 shine;  // colour, and the size of the box that it fills
#else
uniform sampler2D history;  // a row for each trail: its colour and width, then its points from the newest
#endif

void main() {
    vec3 eye = p3d_ViewMatrixInverse[3].xyz, origin = p3d_ModelMatrix[3].xyz;
#ifdef TRAILS
    int last = textureSize(history, 0).x - 1, point = int(p3d_Vertex.y) + 1;
    vec4 shine = texelFetch(history, ivec2(0, gl_InstanceID), 0).bgra;  // Panda3D takes blue to come first
    vec4 here = texelFetch(history, ivec2(point, gl_InstanceID), 0).bgra;
    vec3 along = texelFetch(history, ivec2(min(point + 1, last), gl_InstanceID), 0).bgr
               - texelFetch(history, ivec2(max(point - 1, 1), gl_InstanceID), 0).bgr;
    vec3 at = here.xyz + origin;
    float range = length(at - eye), youth = float(last - point) / float(last - 1);
    at += normalize(cross(along, at - eye) + 1e-4) * p3d_Vertex.x * (shine.w * (0.3 + 0.7 * youth) + 0.001 * range);
    offset = vec2(p3d_Vertex.x, 0.0);
    light = shine.rgb * here.w * youth * youth * clearness(range);
#else
#ifdef PARTICLES
    float age = TIME - start.w, left = 1.0 - age / motion.w, size = age >= 0.0 && left > 0.0 ? shine.w * sqrt(left) : 0.0;
    vec3 at = start.xyz + origin + motion.xyz * age, smear = (motion.xyz - RIG_VELOCITY.xyz) * 0.012;
    light = shine.rgb * max(left, 0.0);
#else
    vec3 at = (fract(start.xyz + origin / shine.w) - 0.5) * shine.w, smear = RIG_VELOCITY.xyz * 0.03 * start.w;
    float size = 0.035;
    light = shine.rgb * RIG_VELOCITY.w * smoothstep(0.5, 0.3, length(at) / shine.w);
#endif
    vec3 view = normalize(at - eye), across = normalize(cross(view, smear + vec3(1e-3, 2e-3, 3e-3)));
    at += (across * p3d_Vertex.x + cross(across, view) * p3d_Vertex.z) * size + smear * p3d_Vertex.z * sign(size);
    offset = p3d_Vertex.xz;
#endif
    light *= smoothstep(1.5, 7.0, length(at - eye));  // right at the eye it would blind
    gl_Position = p3d_ViewProjectionMatrix * vec4(at, 1.0);
}

#else
in vec2 offset;
in vec3 light;
out vec4 result;

void main() {
    float core = max(1.0 - dot(offset, offset), 0.0);
    if (core == 0.0) discard;  // blending nothing costs as much as blending something
    result = vec4(finish(max(light, 0.0) * core * core), 1.0);
}
#endif
