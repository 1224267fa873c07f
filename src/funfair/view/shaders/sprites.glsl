// Pictures that face the eye. Each flies, falls, spins, grows and fades by itself.
#include <common>

#ifdef VERTEX
uniform mat4 p3d_ModelMatrix, p3d_ViewProjectionMatrix, p3d_ViewMatrixInverse;
in vec3 p3d_Vertex;
in vec4 start, motion, shine, manner, pose;  // as Sprites lays out a row
out vec3 uv;
out vec4 light;

void main() {
    float age = motion.w > 0.0 ? TIME - start.w : 0.0, spent = age / max(motion.w, 1e-3), gravity = manner.z;
    float size = spent >= 0.0 && spent < 1.0 ? shine.w * mix(1.0, manner.y, sqrt(spent)) : 0.0;
    // What falls stops where it lands.
    if (gravity > 0.0) age = min(age, (motion.z + sqrt(motion.z * motion.z + 2.0 * gravity * max(start.z, 0.0))) / gravity);
    vec3 at = start.xyz + motion.xyz * age;
    at.z -= 0.5 * gravity * age * age;
    float angle = pose.x + pose.y * age;
    vec2 corner = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * (p3d_Vertex.xz * vec2(pose.z, 1.0)) * size;
    bool lying = pose.w > 0.0 || (gravity > 0.0 && at.z < 0.01);
    if (lying) at.z = 0.02;
    at += p3d_ModelMatrix[3].xyz;
    vec3 view = normalize(p3d_ViewMatrixInverse[3].xyz - at), across = normalize(cross(vec3(0.0, 1e-3, 1.0), view));
    at += lying ? vec3(corner, 0.0) : across * corner.x + cross(view, across) * corner.y - view * pose.w;
    uv = vec3(0.5 + 0.5 * p3d_Vertex.xz, manner.x);
    light = vec4(shine.rgb, manner.w) * (1.0 - smoothstep(0.5, 1.0, spent));
    gl_Position = p3d_ViewProjectionMatrix * vec4(at, 1.0);
}

#else
uniform sampler2DArray pictures;  // brightness, and cover
in vec3 uv;
in vec4 light;
out vec4 result;

void main() {
    vec2 texel = texture(pictures, uv).rg;
    if (texel.g == 0.0) discard;
    result = vec4(finish(light.rgb * texel.r), light.a) * texel.g;
}
#endif
