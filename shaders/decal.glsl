// One corner of a decal. The bits are those of ShapeQuad in src/voxatlas/mesh/shape_quad.hpp.
const float kDecalUnits = 240.0;

// What lifts each layer off the one under it: in blocks, in pixels, and in the depth of clip space. The pixels
// outweigh the rounding of corners on a slanted face, and the depth is three steps of a 24-bit buffer.
const float kLayerBlocks = 1.0 / 4096.0;
const float kLayerPixels = 0.02;
const float kLayerDepth = 6.0 / 16777216.0;

void make_decal_corner(uvec4 quad) {
    int corner = gl_VertexID & 3;
    int first_face = int(block_texel(bits(quad.y, 0, 16), 6).x);
    int first = first_face + 6 * bits(quad.z, 24, 8);
    uvec4 top_left = model_texel(first);
    uvec4 top_right = model_texel(first + 1);
    uvec4 bottom_left = model_texel(first + 3);
    uvec4 facing = model_texel(first + 5);
    vec2 along = vec2(bits(quad.w, corner == 1 || corner == 2 ? 16 : 0, 8), bits(quad.w, corner >= 2 ? 24 : 8, 8)) / kDecalUnits;

    vec3 origin = uintBitsToFloat(top_left.xyz);
    vec3 in_chunk = vec3(triple(quad.x, 0)) + origin + (uintBitsToFloat(top_right.xyz) - origin) * along.x +
                    (uintBitsToFloat(bottom_left.xyz) - origin) * along.y;
    vec3 position = relative_to_eye(in_chunk);
    float layers = float(bits(quad.x, 24, 5) + 1);
    set_position(position + uintBitsToFloat(facing.xyz) * layers * (kLayerBlocks + kLayerPixels * pixel_at(position)));
    gl_Position.z -= layers * kLayerDepth * gl_Position.w;

    // The looks of a banner's patterns lie before its faces, the first last. One that the theme lacks is zero.
    int pattern = bits(quad.x, 18, 6);
    uvec4 look = pattern == 0 ? uvec4(0u) : model_texel(first_face - pattern);
    if (pattern != 0 && look == uvec4(0u)) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    apply_look(look, in_chunk);
    tint = vec3(bits(quad.z, 0, 8), bits(quad.z, 8, 8), bits(quad.z, 16, 8)) / 255.0;

    vec2 across = place_of(top_right) - place_of(top_left);
    vec2 down = place_of(bottom_left) - place_of(top_left);
    place = place_of(top_left) + across * along.x + down * along.y;
    keep_between(place_of(top_left), place_of(top_left) + across + down);

    set_light(int(facing.w), bits(quad.y, 24, 8), kEvenGrades, corner, bits(quad.y, 16, 2));
    if (bits(quad.x, 29, 1) == 1) set_glowing();
    set_normal(uintBitsToFloat(facing.xyz));
    sunlight = -1.0;
}
