// The surface of water. Needs sky.glsl.

// `surface` is the lit texel, as the display shows it, with straight alpha. `from_eye` is where it is, and
// `place` its x and z in blocks, which wrap every 1,024.
vec4 shade_water(vec4 surface, vec3 from_eye, vec2 place, float sunlight) { return surface; }
