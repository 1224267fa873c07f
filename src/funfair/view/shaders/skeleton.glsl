#ifdef SKINNED
uniform samplerBuffer skeletons;  // as an Animator lays out its texels
uniform int figure;
in vec4 bones, weights;
out vec3 flash;

void follow_bones(inout vec3 point, inout vec3 normal, inout vec4 paint, inout vec4 marks) {
    vec2 members = texelFetch(skeletons, figure).xy;
    int member = int(members.x) + gl_InstanceID * int(members.y);
    vec4 x = vec4(0.0), y = x, z = x;
    for (int slot = 0; slot < 4; slot++) {
        int bone = member + 3 + 3 * int(bones[slot]);
        x += texelFetch(skeletons, bone) * weights[slot];
        y += texelFetch(skeletons, bone + 1) * weights[slot];
        z += texelFetch(skeletons, bone + 2) * weights[slot];
    }
    point = vec4(point, 1.0) * mat3x4(x, y, z);
    normal = normalize(normal * mat3(x.xyz, y.xyz, z.xyz) + 1e-12);
    marks.w += texelFetch(skeletons, member).x;
    paint.rgb *= texelFetch(skeletons, member + 1).rgb;
    flash = texelFetch(skeletons, member + 2).rgb;
}
#endif
