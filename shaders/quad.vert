// Pulls quad gl_VertexID / 4 out of a buffer texture and makes one of its corners. The bits are those
// of Quad in src/voxatlas/mesh/quad.hpp.
#include "corner.glsl"
#include "sky.glsl"

uniform usamplerBuffer quads;
uniform isamplerBuffer page_origins;  // Of the chunk that owns each run of 64 quads.
uniform usampler2D looks;             // By block and face.
uniform ivec2 grid;

uniform ivec3 eye_block;
uniform vec3 eye_fraction;
uniform mat4 view_projection;
uniform vec2 growth;  // In blocks: at the eye, and more for each block of distance.

uniform vec3 face_light[6];
uniform vec4 occlusion_light;
uniform bool tinted;

out vec2 place;  // In blocks, from the top left corner of the first tile.
out vec3 light;
out vec3 fog_colour;
out float ground_distance;
flat out vec2 last_place;
flat out vec4 tile_origins;  // Of the tile and its overlay; negative if there is no overlay.
flat out vec3 tint;

// kPlaneCorners, two bits a corner.
const int kPlaneCorners[6] = int[](0x87, 0x2D, 0xB4, 0x1E, 0x1E, 0x4B);

int bits(uint word, int first, int count) { return int(word >> first) & ((1 << count) - 1); }

ivec2 tile_in(uint word) { return ivec2(bits(word, 0, 16), bits(word, 16, 16)); }

void main() {
    uvec2 quad = texelFetch(quads, gl_VertexID >> 2).xy;
    ivec3 cell = ivec3(bits(quad.x, 0, 5), bits(quad.x, 5, 5), bits(quad.x, 10, 5));
    vec2 size = vec2(bits(quad.x, 15, 5), bits(quad.x, 20, 5)) + 1.0;
    int face = bits(quad.x, 25, 3);
    int block = bits(quad.y, 0, 16);
    ivec4 occlusion = ivec4(bits(quad.y, 16, 2), bits(quad.y, 18, 2), bits(quad.y, 20, 2), bits(quad.y, 22, 2));

    // Triangles meet on the diagonal through vertices 0 and 2. Make that the lighter one, or a dark
    // corner smears across the face.
    int first_corner = kPlaneCorners[face] & 3;
    int darker = occlusion.x + occlusion.w - occlusion.y - occlusion.z;
    bool turn = first_corner == 0 || first_corner == 3 ? darker > 0 : darker < 0;
    int corner = (gl_VertexID + int(turn)) & 3;
    int plane_corner = kPlaneCorners[face] >> 2 * corner & 3;
    vec2 ends = vec2(plane_corner & 1, plane_corner >> 1);

    int axis = face >> 1;
    vec3 along = vec3(equal(ivec3(axis), ivec3(0, 1, 2)));
    vec3 u_step = axis == 0 ? vec3(0, 1, 0) : vec3(1, 0, 0);
    vec3 v_step = axis == 2 ? vec3(0, 1, 0) : vec3(0, 0, 1);

    // Integers first: a float could not hold a position far from the origin.
    vec3 position = vec3(texelFetch(page_origins, gl_VertexID >> 8).xyz - eye_block + cell);
    position += along * float(~face & 1) + u_step * ends.x * size.x + v_step * ends.y * size.y;
    position -= eye_fraction;

    // Merged quads meet in T-junctions, which leave pinholes unless they overlap a little.
    float distance = length(position);
    float grown = growth.x + growth.y * distance;
    position += (u_step * (2.0 * ends.x - 1.0) + v_step * (2.0 * ends.y - 1.0)) * grown;
    gl_Position = view_projection * vec4(position, 1.0);

    uvec4 look = texelFetch(looks, ivec2((block & 127) * 6 + face, block >> 7), 0);
    int quarter_turns = int(look.w);
    ivec2 tile = tile_in(look.x);
    tile_origins.xy = convert_to_uv(0, tile, grid);
    tile_origins.zw = convert_to_uv(look.y == 0u ? -1 : 0, tile_in(look.y), grid);
    vec2 in_tile = round(abs(convert_to_uv((corner - quarter_turns) & 3, tile, grid) - tile_origins.xy) * vec2(grid));
    vec2 repeats = (axis == 0) != ((quarter_turns & 1) == 1) ? size.yx : size;
    place = in_tile * repeats + (2.0 * in_tile - 1.0) * grown;
    last_place = repeats - 1.0 / 1024.0;

    tint = tinted ? vec3(bits(look.z, 0, 8), bits(look.z, 8, 8), bits(look.z, 16, 8)) / 255.0 : vec3(1.0);
    light = face_light[face] * occlusion_light[occlusion[plane_corner]];
    fog_colour = to_display(sky_colour(position / max(distance, 0.001)));
    ground_distance = length(position.xz);
}
