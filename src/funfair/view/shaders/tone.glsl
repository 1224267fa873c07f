vec3 filmic(vec3 light) {
    light += 0.04 * max(max(light.r, max(light.g, light.b)) - 1.0, 0.0);  // the brightest colours burn to white
    return min(light * (light * 1.25 + 0.16) / (light * (light * 1.2 + 0.55) + 0.26), 1.0);
}
