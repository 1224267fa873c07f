// GLSL leaves smoothstep undefined when its first edge is the greater. This one then falls, on every driver.
float funfair_ease(float share) { return share * share * (3.0 - 2.0 * share); }
vec2 funfair_ease(vec2 share) { return share * share * (3.0 - 2.0 * share); }
vec3 funfair_ease(vec3 share) { return share * share * (3.0 - 2.0 * share); }
vec4 funfair_ease(vec4 share) { return share * share * (3.0 - 2.0 * share); }
#define smoothstep(from, to, at) funfair_ease(clamp(((at) - (from)) / ((to) - (from)), 0.0, 1.0))
