// What the vertex shaders of cubes and of shapes share.
#include "corner.glsl"
#include "sky.glsl"

uniform usamplerBuffer quads;
uniform isamplerBuffer page_origins;  // Of the chunk that owns each run of 64 quads.
uniform usampler2D looks;             // By block and face.
uniform ivec2 grid;

uniform ivec3 eye_block;
uniform vec3 eye_fraction;
uniform mat4 view_projection;

uniform vec3 face_light[6];
uniform vec4 occlusion_light;
uniform bool tinted;

out vec2 place;  // In blocks, from the top left corner of the first tile.
out vec3 light;
out vec3 fog_colour;
out vec3 from_eye;
out float sunlight;
flat out vec2 last_place;
flat out vec4 tile_origins;  // Of the tile and its overlay; negative if there is no overlay.
flat out vec3 tint;

int bits(uint word, int first, int count) { return int(word >> first) & ((1 << count) - 1); }

ivec3 triple(uint word, int first) { return ivec3(bits(word, first, 5), bits(word, first + 5, 5), bits(word, first + 10, 5)); }

ivec2 tile_in(uint word) { return ivec2(bits(word, 0, 16), bits(word, 16, 16)); }

// Relative to the eye's block. Integers first: a float could not hold a position far from the origin.
vec3 cell_position(uint word) { return vec3(texelFetch(page_origins, gl_VertexID >> 8).xyz - eye_block + triple(word, 0)); }

// Sets the tiles and the tint, and returns the look: its tile is in x and its quarter turns in w.
uvec4 wear_look(int block, int face) {
    uvec4 look = texelFetch(looks, ivec2((block & 127) * 6 + face, block >> 7), 0);
    tile_origins.xy = convert_to_uv(0, tile_in(look.x), grid);
    tile_origins.zw = convert_to_uv(look.y == 0u ? -1 : 0, tile_in(look.y), grid);
    tint = tinted ? vec3(bits(look.z, 0, 8), bits(look.z, 8, 8), bits(look.z, 16, 8)) / 255.0 : vec3(1.0);
    return look;
}

void set_position(vec3 position) {
    from_eye = position;
    sunlight = 1.0;
    gl_Position = view_projection * vec4(from_eye, 1.0);
    fog_colour = to_display(sky_colour(from_eye / max(length(from_eye), 0.001)));
}
