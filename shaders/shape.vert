// One corner of a face of a block that is not a cube, or of any blended face. The bits are those of
// ShapeQuad in src/voxatlas/mesh/shape_quad.hpp.
#include "surface.glsl"
#include "cube.glsl"

uniform vec3 parallel_ray;  // Zero unless the view is orthographic.

// In sixteenths of a block, which may reach half a block outside it.
vec3 place_in_chunk(uvec4 quad, vec3 point) { return vec3(triple(quad.x, 0)) + (point - 8.0) / 16.0; }

// Returns its normal.
vec3 make_shape_corner(uvec4 quad) {
    int corner = gl_VertexID & 3;
    vec2 ends = vec2(corner == 1 || corner == 2, corner >= 2);

    vec3 first = vec3(triple(quad.z, 0));
    vec3 across = vec3(triple(quad.z, 15)) - first;
    vec3 down = vec3(triple(quad.w, 0)) - first;
    vec3 in_chunk = place_in_chunk(quad, first + across * ends.x + down * ends.y);
    set_position(relative_to_eye(in_chunk));

    int quarter_turns = int(apply_look(bits(quad.y, 0, 16), bits(quad.x, 15, 3), in_chunk).w);
    vec4 window = vec4((quad.w >> 15) / uvec4(1, 17, 289, 4913) % 17u);
    place = mix(window.xy, window.zw, ends) / 16.0;
    if ((quarter_turns & 1) != 0) place = vec2(place.y, 1.0 - place.x);
    if ((quarter_turns & 2) != 0) place = 1.0 - place;
    last_place = vec2(1.0 - 1.0 / 1024.0);

    // A slanted face, such as a plant's, is lit as the ground is, so that its two sides match.
    vec3 normal = normalize(cross(down, across));
    int axis = abs(normal.x) > 0.99 ? 0 : abs(normal.y) > 0.99 ? 1 : abs(normal.z) > 0.99 ? 2 : -1;
    int face = axis < 0 ? 2 : 2 * axis + int(normal.x + normal.y + normal.z < 0.0);
    set_light(face, bits(quad.y, 24, 8), bits(quad.x, 18, 13), corner, bits(quad.y, 16 + 2 * corner, 2));
    sunlight = -1.0;
    return normal;
}

void main() {
    uvec4 quad = fetch_quad();
#ifdef BLENDED
    const int kCarriesCube = 7;
    bool cube = bits(quad.x, 15, 3) == kCarriesCube;
    vec3 normal = cube ? make_cube_corner(quad.zw) : make_shape_corner(quad);
    // Only water's surface is seen from behind. This puts any other such face outside the picture. All four
    // corners must agree, so those of a face that may be slanted ask about the same point.
    vec3 on_face = cube ? from_eye : relative_to_eye(place_in_chunk(quad, vec3(triple(quad.z, 0))));
    vec3 ray = parallel_ray == vec3(0.0) ? on_face : parallel_ray;
    if (sunlight < 0.0 && dot(normal, ray) > 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
#else
    make_shape_corner(quad);
#endif
}
