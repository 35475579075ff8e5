// The surface of water. Needs sky.glsl.
uniform vec4 wave_phases;  // In turns.
uniform vec3 to_shine;
uniform vec3 shine;
uniform vec3 parallel_ray;  // Zero unless the view is orthographic.
uniform vec2 pixel;         // In an orthographic view, x is its width in blocks.

// A pixel of a usual perspective view is one block wide at this distance.
const float kRangePerPixelWidth = 500.0;

// Four trains of waves, as crests in 1,024 blocks along x and along z: whole numbers, so that they wrap.
const vec4 kCrestsX = vec4(131.0, -197.0, 389.0, -163.0) / 1024.0;
const vec4 kCrestsZ = vec4(73.0, 167.0, -241.0, -653.0) / 1024.0;

// Close to a sine, with a period of 1.
vec4 swing(vec4 turns) {
    vec4 across = 2.0 * fract(turns) - 1.0;
    return 4.0 * across * (1.0 - abs(across));
}

vec2 ripple_slope(vec2 place) {
    vec4 turns = kCrestsX * place.x + kCrestsZ * place.y + wave_phases;
    // A slow swell bends the crests, which would otherwise make a grid.
    vec4 swell = swing((vec4(31.0, 47.0, -59.0, 83.0) * place.x + vec4(-43.0, 37.0, -71.0, 19.0) * place.y) / 1024.0);
    vec4 waves = swing(turns + 0.3 * swell + 0.25 * swell.wzyx);
    return vec2(dot(waves, vec4(0.9, -0.7, 0.6, -0.15)), dot(waves, vec4(0.5, 0.6, -0.4, -0.55)));
}

// `over` is opaque and covers `share` of `under`. Alpha is straight.
vec4 lay_over(vec4 under, vec3 over, float share) {
    float alpha = mix(under.a, 1.0, share);
    return vec4(mix(under.rgb * under.a, over, share) / max(alpha, 0.001), alpha);
}

// `surface` is the lit texel, as the display shows it, with straight alpha. `from_eye` is where it is, and
// `place` its x and z in blocks, which wrap every 1,024.
vec4 shade_water(vec4 surface, vec3 from_eye, vec2 place, float sunlight) {
    float range = max(length(from_eye), 0.001);
    vec3 view = from_eye / range;
    // An orthographic view sees all of a lake from one direction, and at one scale.
    bool orthographic = parallel_ray != vec3(0.0);
    if (orthographic) {
        view = parallel_ray;
        range = pixel.x * kRangePerPixelWidth;
    }
    // Far ripples are smaller than a pixel, and would only flicker.
    vec2 slope = ripple_slope(place) / (1.0 + range * range * 0.0003);
    vec3 normal = normalize(vec3(0.07 * slope.x, 1.0, 0.07 * slope.y));
    float grazing = 1.0 - abs(dot(view, normal));

    // From above the sky is mirrored, and from below it is seen through the ripples.
    bool below = view.y > 0.0;
    vec3 skyward = below ? normalize(view + vec3(0.1 * slope.x, 0.0, 0.1 * slope.y)) : reflect(view, normal);
    skyward.y = abs(skyward.y);
    float glint = max(1.0 - 130.0 * (1.0 - dot(skyward, to_shine)), 0.0);
    glint *= glint * glint;
    if (orthographic) glint = 0.0;  // It would cover the whole lake.
    float crest = max(1.0 - abs(slope.x + 0.7 * slope.y), 0.0);
    float focused = below ? 0.3 + 0.5 * crest * crest : 0.0;  // Crests gather the light into bright lines.
    vec3 sky = to_display(min(sky_colour(skyward) + focused * horizon + 1.6 * glint * shine, 1.0));

    // Schlick's curve, made gentler so that the sky shows from a hilltop too.
    float mirrored = 0.03 + 0.75 * grazing * grazing * grazing;
    float through = clamp(0.7 - 0.35 * grazing + 0.08 * (slope.x + slope.y), 0.0, 1.0);
    surface.rgb *= 1.0 + 0.045 * (slope.x - slope.y);
    surface.a = mix(surface.a, 1.0, grazing * grazing * 0.8);
    return lay_over(surface, sky, sunlight * min((below ? through : mirrored) + glint * shine.g, 0.9));
}
