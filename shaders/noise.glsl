// Noise from integer hashes, which every driver computes alike.

uint scramble(uint bits) {
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    return bits ^ bits >> 13;
}

// Value noise from 0 to 1 in x, and its slope in y and z. Repeats every 256.
vec3 value_noise(vec2 place) {
    vec2 cell = floor(place);
    vec2 inner = place - cell;
    uvec4 sides = uvec4((ivec2(cell).xxyy + ivec4(0, 1, 0, 1)) & 255) * uvec2(0x9E3779B1u, 0x85EBCA77u).xxyy;
    uvec4 bits = sides.xyxy + sides.zzww;
    vec4 corners = vec4(ivec4((bits ^ bits >> 15) * 0x2C1B3C6Du >> 16)) / 65535.0;

    vec2 eased = inner * inner * (3.0 - 2.0 * inner);
    vec2 steps = corners.yw - corners.xz;
    vec2 rows = corners.xz + steps * eased.x;
    vec2 slope = vec2(mix(steps.x, steps.y, eased.y), rows.y - rows.x) * 6.0 * inner * (1.0 - inner);
    return vec3(mix(rows.x, rows.y, eased.y), slope);
}
