// One layer of cloud, always the same height above the eye. Needs noise.glsl and sky.glsl.
uniform vec2 cloud_place;  // Of the eye under the layer, in cells of the noise.
uniform vec3 cloud_light;
uniform vec3 cloud_shade;
uniform vec3 to_shine;

// Whole numbers, so that the finer octaves repeat when the first does.
const mat2 kNextOctave = mat2(3.0, 1.0, -1.0, 3.0);

// Linear light, and how much of the sky it covers.
vec4 cloud(vec3 direction) {
    // The layer bends down like a dome, which keeps far clouds from thinning into streaks.
    vec2 place = cloud_place + direction.xz * (2.8 / (max(direction.y, 0.0) + 0.22));
    vec3 banks = value_noise(place);
    vec3 heaps = value_noise(kNextOctave * place);
    vec3 wisps = value_noise(kNextOctave * kNextOctave * place);
    float depth = 0.66 * banks.x + 0.25 * heaps.x + 0.09 * wisps.x - 0.565;

    // A cloud is lit where it thins towards the light, and on its near edge, which is seen as its top.
    vec2 slope = banks.yz + 0.14 * heaps.yz * kNextOctave;
    float facing = dot(slope, 0.6 * direction.xz - 0.5 * to_shine.xz);
    float lit = clamp(0.95 + 0.6 * facing - 2.6 * depth, 0.0, 1.0);
    float sunward = max(dot(direction, to_sun), 0.0);
    vec3 light = mix(cloud_shade, cloud_light + glow * sunward * sunward * 0.6, lit);

    // They fade out above the horizon, where fogged land would cut them off.
    return vec4(light, 0.94 * smoothstep(0.0, 0.11, depth) * smoothstep(0.04, 0.26, direction.y));
}
