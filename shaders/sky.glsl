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

// The power 1 / 2.2, to within half a level of 255. Square roots cost a software rasteriser far less than pow.
vec3 to_display(vec3 light) {
    vec3 root = sqrt(max(light, 0.0));
    vec3 fourth_root = sqrt(root);
    return root * (1.05584 - 0.12186 * fourth_root) + 0.06602 * fourth_root;
}
