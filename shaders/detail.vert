// Makes one corner of a face of a block that is no cube. The bits are those of DetailQuad in
// src/voxatlas/mesh/detail_quad.hpp.
#include "surface.glsl"

void main() {
    uvec4 quad = texelFetch(quads, gl_VertexID >> 2);
    int corner = gl_VertexID & 3;
    vec2 ends = vec2(corner == 1 || corner == 2, corner >= 2);

    vec3 first = vec3(triple(quad.y, 16));
    vec3 across = vec3(triple(quad.z, 0)) - first;
    vec3 down = vec3(triple(quad.z, 15)) - first;
    set_position(cell_position(quad.x) + (first - 8.0 + across * ends.x + down * ends.y) / 16.0 - eye_fraction);

    int quarter_turns = int(wear_look(bits(quad.y, 0, 16), bits(quad.x, 15, 3)).w);
    place = mix(vec2(bits(quad.w, 0, 5), bits(quad.w, 5, 5)), vec2(bits(quad.w, 10, 5), bits(quad.w, 15, 5)), ends) / 16.0;
    if ((quarter_turns & 1) != 0) place = vec2(place.y, 1.0 - place.x);
    if ((quarter_turns & 2) != 0) place = 1.0 - place;
    last_place = vec2(1.0 - 1.0 / 1024.0);

    // A slanted face, such as a plant's, is lit as the ground is, so that its two sides match.
    vec3 normal = normalize(cross(down, across));
    int axis = abs(normal.x) > 0.99 ? 0 : abs(normal.y) > 0.99 ? 1 : abs(normal.z) > 0.99 ? 2 : -1;
    int face = axis < 0 ? 2 : 2 * axis + int(normal.x + normal.y + normal.z < 0.0);
    light = face_light[face] * occlusion_light[bits(quad.x, 18 + 2 * corner, 2)];
}
