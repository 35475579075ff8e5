// One corner of a cube's quad. The bits are those of src/voxatlas/mesh/detail/quad_bits.hpp.
#include "variants.glsl"

uniform vec2 pixel;    // Its size in blocks: at the eye, and more for each block of distance.
uniform float growth;  // In pixels.

const float kWaterDrop = 0.125;

float pixel_at(vec3 position) { return pixel.x + pixel.y * length(position); }

// kPlaneCorners, two bits a corner.
int plane_corners(int face) { return bits(face < 4 ? 0x1EB42D87u : 0x4B1Eu, 8 * (face & 3), 8); }

vec3 axis_step(int axis) { return vec3(equal(ivec3(axis), ivec3(0, 1, 2))); }
vec3 u_step_of(int axis) { return axis == 0 ? vec3(0, 1, 0) : vec3(1, 0, 0); }
vec3 v_step_of(int axis) { return axis == 2 ? vec3(0, 1, 0) : vec3(0, 0, 1); }

// Corner 0 to 3 of one side of a cell.
vec3 side_corner(int face, int corner) {
    int axis = face >> 1;
    int ends = plane_corners(face) >> 2 * corner & 3;
    return axis_step(axis) * float(1 - (face & 1)) + u_step_of(axis) * float(ends & 1) + v_step_of(axis) * float(ends >> 1);
}

// From (0, 0) at a texture's top left to (1, 1).
vec2 corner_place(int corner) { return abs(convert_to_uv(corner, ivec2(1), ivec2(1)) - vec2(0.0, 1.0)); }

#ifdef GENERAL
// `lowest` is the quad's lowest block in the world, and `extent` the step from there to its highest.
uvec4 variants_of(int block, int face, ivec3 lowest, vec3 extent) {
    vec3 top_left = side_corner(face, 0);
    uvec4 entries = block_texel(block, 6);
    return uvec4(seed_of(lowest + ivec3(top_left * extent)), seed_of(ivec3(side_corner(face, 1) - top_left)),
                 seed_of(ivec3(side_corner(face, 3) - top_left)), (entries.y + uint(face)) << 7 | entries.z);
}
#endif

// Leaves have flat light and no occlusion, which alone would make a wood one green. So each bough is light on
// top and dark at its foot, a crown darkens inward, and trees differ. `height` is 1 at a side's upper edge.
vec3 shade_of_leaves(int face, float height, float sun, vec3 in_chunk) {
    vec2 turns = (vec2(page.xz & 992) + in_chunk.xz * cell_size.x) * mat2(67.0, 41.0, -29.0, 83.0) / 1024.0;
    vec2 waves = abs(fract(turns) - 0.5) - 0.25;
    vec3 tree = 1.0 + waves.x * vec3(0.5, 0.3, 0.0) + waves.y * vec3(0.2, 0.25, 0.3);
    float bough = face == 3 ? 0.7 : cell_size.x > 1.0 ? 1.0 : mix(0.76, 1.14, height);
    return tree * (face == 2 ? vec3(1.24, 1.2, 1.06) : vec3(bough)) * mix(0.66, 1.0, sun);
}

// Besides what a Corner holds:
vec3 cube_reach;    // From the eye to the farthest corner of its cells, in all four vertices alike.
float cube_height;  // 1 at a side's upper edge.

Corner cube_corner(uvec2 quad) {
    Corner made = plain_corner(quad.y);
    int face = bits(quad.x, 25, 3);
    bool graded = bits(quad.x, 28, 1) == 1;
    bool lowered = !graded && bits(quad.x, 29, 1) == 1;
    vec2 size = graded ? vec2(1.0) : vec2(bits(quad.x, 15, 5), bits(quad.x, 20, 5)) + 1.0;
    int grades = graded ? bits(quad.x, 15, 10) | bits(quad.x, 29, 3) << 10 : kEvenGrades;
    ivec4 occlusion = ivec4(bits(quad.y, 16, 2), bits(quad.y, 18, 2), bits(quad.y, 20, 2), bits(quad.y, 22, 2));

    // Triangles meet on the diagonal through vertices 0 and 2. Make that the lighter one, or a dark
    // corner smears across the face.
    int first_corner = plane_corners(face) & 3;
    int darker = occlusion.x + occlusion.w - occlusion.y - occlusion.z;
    bool turn = first_corner == 0 || first_corner == 3 ? darker > 0 : darker < 0;
    int corner = (gl_VertexID + int(turn)) & 3;
    int plane_corner = plane_corners(face) >> 2 * corner & 3;
    vec2 ends = vec2(plane_corner & 1, plane_corner >> 1);

    int axis = face >> 1;
    vec3 along = axis_step(axis);
    vec3 u_step = u_step_of(axis);
    vec3 v_step = v_step_of(axis);
    vec3 normal = along * float(1 - 2 * (face & 1));
    bool faces_up_its_axis = (face & 1) == 0;
    vec3 offset = along * float(faces_up_its_axis) + u_step * ends.x * size.x + v_step * ends.y * size.y;
    if (lowered && offset.y > 0.0) offset.y -= (kWaterDrop + float(page.y & kInChunk)) / cell_size.y;
    vec3 lowest = vec3(triple(quad.x, 0));
    vec3 in_chunk = lowest + offset;
    vec3 position = relative_to_eye(in_chunk);
    cube_reach = max(-relative_to_eye(lowest), relative_to_eye(lowest + along + u_step * size.x + v_step * size.y));
    made.look = block_texel(made.block, face);
#ifdef BLENDED
    // The water in a shape's cell stays just inside it, where it cannot fight with the shape's own sides.
    position -= normal * 0.002 * float(bits(made.look.x, 31, 1));
#endif

    // Merged quads meet in T-junctions, which leave pinholes unless they overlap a little. An upper edge stays put:
    // that of a seam would show through the ground beside it.
    vec2 upward = vec2(axis == 0, axis == 2);
    vec2 grown = (2.0 * ends - 1.0) * (1.0 - ends * upward) * growth * pixel_at(position);
    cube_height = dot(ends, upward);
    made.in_chunk = in_chunk;
    made.position = position + u_step * grown.x + v_step * grown.y;
    made.normal = normal;

#ifdef GENERAL
    int quarter_turns = 0;  // Each block of the quad may have its own, so the fragment shader turns them.
    made.variants = variants_of(made.block, face, (page.xyz & ~kInChunk) + triple(quad.x, 0), u_step * (size.x - 1.0) + v_step * (size.y - 1.0));
#else
    int quarter_turns = bits(made.look.x, 28, 2);
#endif
    vec2 in_tile = corner_place((corner - quarter_turns) & 3);
    size *= vec2(dot(u_step, cell_size), dot(v_step, cell_size));
    bool across_v = (axis == 0) != ((quarter_turns & 1) == 1);
    vec2 repeats = across_v ? size.yx : size;
    made.place = in_tile * repeats + (2.0 * in_tile - 1.0) * abs(across_v ? grown.yx : grown);
    made.last_place = repeats - 1.0 / 1024.0;

    made.side = face;
    made.grades = grades;
    made.number = plane_corner;
    made.occlusion = bits(quad.y, 16 + 2 * plane_corner, 2);
    made.glows = bits(made.look.z, 28, 1) == 1;
    made.is_water_surface = lowered && face == 2;
    return made;
}

// For a pass that may hold leaves.
void shade_cube_corner(Corner corner) {
    float sun = shade_corner(corner);
    if (lit && bits(corner.look.z, 29, 1) == 1) tint *= shade_of_leaves(corner.side, cube_height, sun, corner.in_chunk);
}
