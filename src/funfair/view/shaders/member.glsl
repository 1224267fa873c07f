#ifdef CROWD
in vec3 member_position, member_scale;
in vec4 member_turn, member_tint;
vec3 turn(vec3 v) { return v + 2.0 * cross(member_turn.yzw, cross(member_turn.yzw, v) + member_turn.x * v); }
#endif
