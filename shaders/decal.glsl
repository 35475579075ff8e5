// One corner of a decal. The bits are those of ShapeQuad in src/voxatlas/mesh/shape_quad.hpp.
const float kDecalUnits = 240.0;

// What lifts each layer off the one under it: in blocks, in pixels, and in the depth of clip space. The pixels
// outweigh the rounding of corners on a slanted face, and the depth is three steps of a 24-bit buffer.
const float kLayerBlocks = 1.0 / 4096.0;
const float kLayerPixels = 0.02;
const float kLayerDepth = 6.0 / 16777216.0;

float layers_of(uvec4 quad) { return float(bits(quad.x, 24, 5) + 1); }

int pattern_of(uvec4 quad) { return bits(quad.x, 18, 6); }

Corner decal_corner(uvec4 quad) {
    Corner made = plain_corner(quad.y);
    int corner = gl_VertexID & 3;
    int first_face = int(block_texel(made.block, 6).x);
    int first = first_face + 6 * bits(quad.z, 24, 8);
    uvec4 top_left = model_texel(first);
    uvec4 top_right = model_texel(first + 1);
    uvec4 bottom_left = model_texel(first + 3);
    uvec4 facing = model_texel(first + 5);
    vec2 along = vec2(bits(quad.w, corner == 1 || corner == 2 ? 16 : 0, 8), bits(quad.w, corner >= 2 ? 24 : 8, 8)) / kDecalUnits;

    vec3 origin = uintBitsToFloat(top_left.xyz);
    made.in_chunk = vec3(triple(quad.x, 0)) + origin + (uintBitsToFloat(top_right.xyz) - origin) * along.x +
                    (uintBitsToFloat(bottom_left.xyz) - origin) * along.y;
    made.normal = uintBitsToFloat(facing.xyz);
    vec3 position = relative_to_eye(made.in_chunk);
    made.position = position + made.normal * layers_of(quad) * (kLayerBlocks + kLayerPixels * pixel_at(position));

    // The looks of a banner's patterns lie before its faces, the first last. One that the theme lacks is zero.
    if (pattern_of(quad) != 0) made.look = model_texel(first_face - pattern_of(quad));
    vec2 across = place_of(top_right) - place_of(top_left);
    vec2 down = place_of(bottom_left) - place_of(top_left);
    made.place = place_of(top_left) + across * along.x + down * along.y;
    keep_between(made, place_of(top_left), place_of(top_left) + across + down);

    made.side = int(facing.w);
    made.glows = bits(quad.x, 29, 1) == 1;
    return made;
}

// After shade_corner().
void finish_decal(uvec4 quad, uvec4 look) {
    tint = vec3(bits(quad.z, 0, 8), bits(quad.z, 8, 8), bits(quad.z, 16, 8)) / 255.0;
    gl_Position.z -= layers_of(quad) * kLayerDepth * gl_Position.w;
    if (pattern_of(quad) != 0 && look == uvec4(0u)) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
