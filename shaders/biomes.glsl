// The texture of BiomeTexture in src/voxatlas/gl/detail/biome_texture.hpp, for the BIOMES programs.
//
// A row holds 32 slots. A slot is one square of 10 x 10 texels for each BiomeTint, from left to right. A square has
// a texel for each 4 x 4 cells of a column, and a border from the columns round it.
#ifdef BIOMES
uniform sampler2D biome_colours;
uniform vec2 biome_texel;  // Its size in UVs.

const int kPaintedWater = 5;

// The top left corner of the square for one tint, from 1.
vec2 biome_square_of(int slot, int tint) { return vec2((slot & 31) * 5 + tint - 1, slot >> 5) * 10.0; }

// `in_column` is in cells. Under multisampling it may lie outside the column.
vec3 biome_colour(vec2 square, vec2 in_column) {
    return textureLod(biome_colours, (square + clamp(1.0 + 0.25 * in_column, 0.5, 9.5)) * biome_texel, 0.0).rgb;
}
#endif
