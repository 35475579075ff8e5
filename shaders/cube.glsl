// One corner of a cube's quad. The bits are those of src/voxatlas/mesh/detail/quad_bits.hpp.
uniform vec2 pixel;    // Its size in blocks: at the eye, and more for each block of distance.
uniform float growth;  // In pixels.

const float kWaterDrop = 0.125;

float pixel_at(vec3 position) { return pixel.x + pixel.y * length(position); }

// kPlaneCorners, two bits a corner.
int plane_corners(int face) { return bits(face < 4 ? 0x1EB42D87u : 0x4B1Eu, 8 * (face & 3), 8); }

// Returns its normal.
vec3 make_cube_corner(uvec2 quad) {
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
    vec3 along = vec3(equal(ivec3(axis), ivec3(0, 1, 2)));
    vec3 u_step = axis == 0 ? vec3(0, 1, 0) : vec3(1, 0, 0);
    vec3 v_step = axis == 2 ? vec3(0, 1, 0) : vec3(0, 0, 1);
    bool faces_up_its_axis = (face & 1) == 0;
    vec3 offset = along * float(faces_up_its_axis) + u_step * ends.x * size.x + v_step * ends.y * size.y;
    if (lowered && offset.y > 0.0) offset.y -= (kWaterDrop + float(page.y & kInChunk)) / cell_size.y;
    vec3 in_chunk = vec3(triple(quad.x, 0)) + offset;
    vec3 position = relative_to_eye(in_chunk);

    // Merged quads meet in T-junctions, which leave pinholes unless they overlap a little. An upper edge stays put:
    // that of a seam would show through the ground beside it.
    vec2 upward = vec2(axis == 0, axis == 2);
    vec2 grown = (2.0 * ends - 1.0) * (1.0 - ends * upward) * growth * pixel_at(position);
    set_position(position + u_step * grown.x + v_step * grown.y);

    uvec4 look = apply_look(bits(quad.y, 0, 16), face, in_chunk);
    int quarter_turns = int(look.w);
    vec2 uv = convert_to_uv((corner - quarter_turns) & 3, tile_in(look.x), grid);
    vec2 in_tile = round(abs(uv - tile_origins.xy) * vec2(grid));
    size *= vec2(dot(u_step, cell_size), dot(v_step, cell_size));
    bool across_v = (axis == 0) != ((quarter_turns & 1) == 1);
    vec2 repeats = across_v ? size.yx : size;
    place = in_tile * repeats + (2.0 * in_tile - 1.0) * abs(across_v ? grown.yx : grown);
    last_place = repeats - 1.0 / 1024.0;

    float sun = set_light(face, bits(quad.y, 24, 8), grades, plane_corner, bits(quad.y, 16 + 2 * plane_corner, 2));
    sunlight = lit && lowered && face == 2 ? sun : -1.0;
    return along * float(1 - 2 * (face & 1));
}
