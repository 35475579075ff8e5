// The moon and the stars. Directions are in the frame that turns with them, where the sun is at +x.
// Needs noise.glsl.
uniform float pixel_angle;

const float kStarCells = 64.0;  // From the eye to the sphere of stars.
const float kMoonRadius = 0.055;

// Each cell of a grid in space may hold one star, far enough inside not to be cut by its walls.
vec3 stars(vec3 direction) {
    vec3 place = direction * kStarCells;
    uvec3 cell = uvec3(ivec3(floor(place))) * uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);
    uint bits = scramble(cell.x + cell.y + cell.z);
    vec4 rolls = vec4(ivec4(uvec4(bits, bits >> 6, bits >> 12, bits >> 18) & 63u)) / 63.0;

    vec3 away = fract(place) - 0.3 - 0.4 * rolls.xyz;
    away -= direction * dot(away, direction);
    float radius = clamp(1.3 * pixel_angle * kStarCells, 0.1, 0.3);
    float spot = max(1.0 - dot(away, away) / (radius * radius), 0.0);
    float magnitude = rolls.w * rolls.w;
    float strength = bits >> 24 < 18u ? 0.05 + 0.95 * magnitude * magnitude : 0.0;
    return mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.9, 0.75), rolls.x) * strength * spot * spot;
}

vec3 moon_and_stars(vec3 direction) {
    vec2 on_moon = direction.yz / kMoonRadius;
    float from_middle = direction.x < 0.0 ? dot(on_moon, on_moon) : 1000.0;
    float seas = 0.7 * value_noise(on_moon * 2.1 + 17.0).x + 0.3 * value_noise(on_moon * 5.5).x;
    vec3 face = mix(vec3(0.42, 0.47, 0.58), vec3(0.95, 0.95, 0.88), smoothstep(0.3, 0.6, seas));
    vec3 halo = vec3(0.10, 0.14, 0.24) * max(1.0 / (from_middle + 1.0) - 0.004, 0.0);
    return mix(face * (1.0 - 0.25 * from_middle), stars(direction) + halo, smoothstep(0.9, 1.0, from_middle));
}
