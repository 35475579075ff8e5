// The colour of the sky, shared by the backdrop and the fog so that the two meet without a seam. The fog
// takes it at vertices, so it must stay cheap and smooth.
uniform vec3 to_sun;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 nadir;
uniform vec3 glow;

// In linear light.
vec3 sky_colour(vec3 direction) {
    float low = 1.0 - abs(direction.y);
    low *= low;
    float band = low * low;
    float sunward = 0.5 + 0.5 * dot(direction, to_sun);
    sunward *= sunward;
    float halo = sunward * sunward;
    halo *= halo;
    vec3 clear = direction.y > 0.0 ? mix(zenith, horizon, band) : mix(nadir, horizon, low);
    return clear + glow * (0.75 * sunward * band * band + 0.5 * halo * low);
}

// pow is undefined below 0.
vec3 to_display(vec3 light) { return pow(max(light, 0.0), vec3(1.0 / 2.2)); }
