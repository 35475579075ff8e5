// The colour of the sky, shared by the backdrop and the fog so that the two meet without a seam.
uniform vec3 to_sun;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 glow;

// In linear light.
vec3 sky_colour(vec3 direction) {
    float low = 1.0 - max(direction.y, 0.0);
    low *= low;
    float sunward = 0.5 + 0.5 * dot(direction, to_sun);
    sunward *= sunward;
    sunward *= sunward;
    return mix(zenith, horizon, low * low) + glow * sunward * sunward * (0.3 + 0.7 * low);
}

vec3 to_display(vec3 light) { return pow(light, vec3(1.0 / 2.2)); }
