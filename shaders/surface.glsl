// What the vertex shaders of cubes and of shapes share.
#include "biomes.glsl"
#include "fog.glsl"
#include "looks.glsl"
#include "sky.glsl"
#ifdef SHADOWS
#include "receiver.glsl"
#endif

uniform usampler2D quads;         // As QuadStore lays them out.
uniform isampler2D page_origins;  // Of the chunk that owns each page of quads: see fetch_quad.

uniform ivec3 eye_block;
uniform vec3 eye_fraction;
uniform mat4 view_projection;

uniform bool lit;
uniform bool tinted;
uniform vec3 face_light[6];  // From the sky, in the open. All light here is linear.
uniform vec3 face_shade[6];  // The same in a shadow.
uniform vec4 occlusion_light;
uniform vec3 ambient;

out vec2 place;  // In blocks, from the top left corner of the first tile.
out vec3 light;
out vec3 tint;
out vec3 fog_colour;
out vec3 from_eye;
flat out vec2 last_place;
flat out float sunlight;  // On the surface of water; negative on anything else.
#if defined(BIOMES) && !defined(FAR)
out vec2 in_column;
flat out vec2 biome_square;  // Negative if the face does not follow the biome.
#endif
#ifdef GENERAL
flat out vec2 first_place;
flat out uvec4 face_look;
// The seed of a quad's first block, and its steps to the right and down. Then where its variants' looks start in
// `models`, above 7 bits for their count.
flat out uvec4 variants;
#else
flat out vec4 tile_origins;  // As origins_of() gives them.
#endif

#ifdef HIGHLIGHT
flat out float highlighted;
#endif

const int kInChunk = 31;       // The bits of a position that lie within its chunk.
const int kEvenGrades = 3280;  // FaceLight::kEven.
const vec3 kLampColour = vec3(1.25, 0.84, 0.46);

ivec3 triple(uint word, int first) { return ivec3(bits(word, first, 5), bits(word, first + 5, 5), bits(word, first + 10, 5)); }

ivec4 signed_bytes(int word) { return (ivec4(word) << ivec4(24, 16, 8, 0)) >> 24; }

// A chunk's origin is a multiple of 32. Below that, x has its level of detail and y the drop of its water. If z
// has 1, w is its slot of biome colours, and otherwise the climate at its corners.
ivec4 page;
vec3 cell_size;  // As cell_bits in src/voxatlas/world/lod.hpp.

// Returns the quad that this vertex is a corner of, and sets the two above.
uvec4 fetch_quad() {
    const int kPageBits = 6;  // 64 quads.
    const int kRowBits = 11;  // 2,048 quads.
    uint number = uint(gl_VertexID) / 4u;
    ivec2 texel = ivec2(bits(number, 0, kRowBits), number >> kRowBits);
    page = texelFetch(page_origins, ivec2(texel.x >> kPageBits, texel.y), 0);
    int level = page.x & kInChunk;
    float width = float(1 << level);
    cell_size = vec3(width, min(width, width < 16.0 ? 4.0 : 8.0), width);
    return texelFetch(quads, texel, 0);
}

// What is particular to one corner of a quad of any kind.
struct Corner {
    vec3 in_chunk;
    vec3 position;  // From the eye.
    vec3 normal;
    int block;
    uvec4 look;
    vec2 place;  // This and the next three are as the outputs of the same names.
    vec2 first_place;
    vec2 last_place;
    uvec4 variants;
    int side;    // The Face that it is shaded as.
    int front;   // This and the next are those of a FaceLight.
    int grades;
    int number;  // Among the grades.
    int occlusion;
    bool glows;
    bool is_water_surface;
};

// It shows all of a tile, and is evenly lit. `word` is a quad's second.
Corner plain_corner(uint word) {
    const float kWholePicture = 1.0 - 1.0 / 1024.0;
    return Corner(vec3(0.0), vec3(0.0), vec3(0.0), bits(word, 0, 16), uvec4(0u), vec2(0.0), vec2(0.0),
                  vec2(kWholePicture), uvec4(0u), 0, bits(word, 24, 8), kEvenGrades, 0, bits(word, 16, 2), false, false);
}

// Sets the texture and the tint.
void apply_look(uvec4 look, vec3 in_chunk) {
#ifdef GENERAL
    face_look = look;
#else
    tile_origins = origins_of(look);
#endif

    bool has_biomes = (page.z & 1) == 1;
    vec4 corners = vec4(signed_bytes(page.w)) * (1.0 / 127.0);
    vec2 edges = mix(corners.xz, corners.yw, in_chunk.x / 32.0);
    float climate = has_biomes ? 0.0 : mix(edges.x, edges.y, in_chunk.z / 32.0) * float(bits(look.z, 24, 1));
    vec3 by_climate = 1.0 + climate * (climate > 0.0 ? vec3(0.42, 0.02, -0.02) : vec3(0.1, 0.07, -0.45));
    tint = tinted ? vec3(bits(look.z, 0, 8), bits(look.z, 8, 8), bits(look.z, 16, 8)) * (1.0 / 255.0) * by_climate : vec3(1.0);

#ifdef BIOMES
    int follows = has_biomes && tinted ? bits(look.z, 25, 3) : 0;
    vec2 square = biome_square_of(page.w, follows);
    if (follows > 0) tint = vec3(follows == kPaintedWater ? 255.0 / 128.0 : 1.0);
#ifdef FAR
    if (follows > 0) tint *= biome_colour(square, in_chunk.xz);
#else
    in_column = in_chunk.xz;
    biome_square = follows > 0 ? square : vec2(-1.0);
#endif
#endif
}

// Integers first: a float could not hold a position far from the origin.
vec3 relative_to_eye(vec3 in_chunk) { return vec3((page.xyz & ~kInChunk) - eye_block) + in_chunk * cell_size - eye_fraction; }

void set_position(vec3 position) {
    from_eye = position;
    gl_Position = view_projection * vec4(position, 1.0);
    fog_colour = mix(to_display(sky_colour(position / max(length(position), 0.001))), murk.rgb, murk.a);
}

// No array is indexed by a variable: a software rasteriser would do that one vertex at a time.
vec3 of_face(vec3 values[6], int face) {
    bool back = (face & 1) == 1;
    return face < 2 ? (back ? values[1] : values[0]) : face < 4 ? (back ? values[3] : values[2]) : (back ? values[5] : values[4]);
}

// Returns how much of the sun reaches the corner.
float set_light(Corner corner) {
    int face = corner.side;
    float shift = corner.number == 0 ? 1.0 : corner.number == 1 ? 1.0 / 3.0 : corner.number == 2 ? 1.0 / 9.0 : 1.0 / 27.0;
    vec2 steps = floor(3.0 * fract((float(corner.grades) + 0.5) * shift * vec2(1.0 / 3.0, 1.0 / 243.0))) - 1.0;
    vec2 levels = vec2(15 - (corner.front >> 4), corner.front & 15) + steps;
    vec2 strength = max(exp2((levels - 15.0) * vec2(0.3, 0.27)) * 1.07 - 0.07, 0.0);

    float indoor_shade = face < 2 ? 0.66 : face == 2 ? 1.0 : face == 3 ? 0.56 : 0.8;
    float open = dot(occlusion_light, vec4(equal(ivec4(corner.occlusion), ivec4(0, 1, 2, 3))));

    // A lamp hardly shows in daylight.
    vec3 indoors = ambient * (1.0 - strength.x) + kLampColour * strength.y * (1.0 - 0.9 * strength.x * face_light[2].g);
    vec3 passed = open * mix(vec3(1.0), vec3(0.42, 0.8, 1.0), murk.a);
    light = lit && !corner.glows ? to_display((of_face(face_light, face) * strength.x + indoors * indoor_shade) * passed) : vec3(1.0);
#ifdef SHADOWS
    light_in_shadow = corner.glows ? vec3(1.0) : to_display((of_face(face_shade, face) * strength.x + indoors * indoor_shade) * passed);
#endif
    return strength.x;
}

// Returns how much of the sun reaches the corner. A shader calls it once: a software rasteriser compiles each call
// anew, and runs them all whichever branch is taken.
float shade_corner(Corner corner) {
    set_position(corner.position);
    apply_look(corner.look, corner.in_chunk);
    place = corner.place;
    last_place = corner.last_place;
#ifdef GENERAL
    first_place = corner.first_place;
    variants = corner.variants;
#endif
#ifdef HIGHLIGHT
    highlighted = float(block_texel(corner.block, 7).w);
#endif
    float sun = set_light(corner);
    sunlight = lit && corner.is_water_surface ? sun : -1.0;
#ifdef SHADOWS
    receive_shadows(from_eye, corner.normal, light);
#endif
    return sun;
}
