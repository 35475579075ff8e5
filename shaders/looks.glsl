// The tables of LookTables in src/voxatlas/gl/detail/look_tables.hpp.
//
// A look is one texel:
//   x: its top left texel in the atlas (14 + 14 bits), quarter turns (2), mirrored (1), inset (1)
//   y: the same texel of its overlay, and the overlay's scale (3): 4 for the same size, and 0 for none
//   z: its tint (24), whether the climate changes that (1), and the BiomeTint that replaces it (3);
//      then whether the face glows (1), and whether it is of leaves (1)
//   w: its width and height less one (14 + 14), and its last mip level (4)
//
// A block has the looks of its six sides, and then a texel with where its faces start in `models`, where its
// variants' looks do, and how many variants it has. The w of its last texel is 1 if it is highlighted.
// A face is six texels: each corner with its place on the texture, its look, and its normal with the side that it is shaded as.
#include "corner.glsl"

uniform usampler2D tables;  // The blocks, and then the models.
uniform int first_model;
uniform ivec2 atlas_size;
uniform int first_level;  // The mip level of the atlas that is the texture's level 0.

int bits(uint word, int first, int count) { return int(word >> first) & ((1 << count) - 1); }

uvec4 table_texel(int number) { return texelFetch(tables, ivec2(number & 2047, number >> 11), 0); }

uvec4 block_texel(int block, int number) { return table_texel(block * 8 + number); }

uvec4 model_texel(int number) { return table_texel(first_model + number); }

ivec2 pair_in(uint word) { return ivec2(bits(word, 0, 14), bits(word, 14, 14)) + 1; }

// The UVs of the top left corners of its picture and its overlay; negative if there is no overlay. To the corner
// function, each texel is a tile of a finer grid.
vec4 origins_of(uvec4 look) {
    return vec4(convert_to_uv(0, pair_in(look.x), atlas_size), convert_to_uv(look.y == 0u ? -1 : 0, pair_in(look.y), atlas_size));
}

float overlay_scale_of(uvec4 look) { return exp2(float(bits(look.y, 28, 3) - 4)); }

int last_level_of(uvec4 look) { return max(bits(look.w, 28, 4) - first_level, 0); }
