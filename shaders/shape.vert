// One corner of a face of a block that is not a cube, or of any blended face. The bits are those of
// ShapeQuad in src/voxatlas/mesh/shape_quad.hpp.
#include "surface.glsl"
#include "cube.glsl"
#include "backs.glsl"

const int kFluid = 1;
const int kCarriesCube = 2;
const int kDecal = 3;

// A point of the face that its four corners agree on, in the chunk, for the test of which way it faces.
vec3 on_face;

vec2 place_of(uvec4 corner) { return vec2(bits(corner.w, 0, 16), bits(corner.w, 16, 16)) / 32768.0; }

// On a sheet, the texels round a face's own belong to other faces, or are clear.
void keep_between(inout Corner made, vec2 one, vec2 other) {
#ifdef GENERAL
    made.first_place = min(min(one, other) + 1.0 / 4096.0, made.last_place);
    made.last_place = max(max(one, other) - 1.0 / 4096.0, made.first_place);
#endif
}

#if defined(CUTOUT) && defined(GENERAL)
#include "decal.glsl"
#endif

// `offset` is from the lowest corner of its cell.
Corner shape_corner(uvec4 quad, vec3 offset) {
    Corner made = plain_corner(quad.y);
    made.in_chunk = vec3(triple(quad.x, 0)) + offset;
    made.position = relative_to_eye(made.in_chunk);
    made.grades = bits(quad.x, 18, 13);
    made.number = gl_VertexID & 3;
    made.occlusion = bits(quad.y, 16 + 2 * made.number, 2);
    return made;
}

Corner model_corner(uvec4 quad) {
    int first = int(block_texel(bits(quad.y, 0, 16), 6).x) + 6 * int(quad.z);
    uvec4 point = model_texel(first + (gl_VertexID & 3));
    uvec4 facing = model_texel(first + 5);
    Corner made = shape_corner(quad, uintBitsToFloat(point.xyz));
    made.normal = uintBitsToFloat(facing.xyz);
    made.side = int(facing.w);
    made.look = model_texel(first + 4);
    made.place = place_of(point);
    keep_between(made, place_of(model_texel(first)), place_of(model_texel(first + 2)));
    on_face = vec3(triple(quad.x, 0)) + uintBitsToFloat(model_texel(first).xyz);
    return made;
}

Corner fluid_corner(uvec4 quad) {
    const int kBrimHeight = 9;
    const int kPoolBelowHeight = 15;
    int corner = gl_VertexID & 3;
    int face = bits(quad.z, 0, 3);
    bool lowered = bits(quad.z, 3, 1) == 1;
    int height = bits(quad.w, 4 * corner, 4);

    vec3 offset = side_corner(face, corner);
    offset.y = height == kBrimHeight ? 1.0 : float(height) / 8.0 * (lowered ? 1.0 - kWaterDrop : 1.0);
    if (height == kPoolBelowHeight) offset.y = lowered ? -kWaterDrop : 0.0;
    Corner made = shape_corner(quad, offset);
    made.normal = axis_step(face >> 1) * float(1 - 2 * (face & 1));
    made.side = face;
    made.look = block_texel(made.block, face);
    made.place = corner_place(corner);
    if (face >> 1 != 1) made.place.y = 1.0 - offset.y;
    made.is_water_surface = lowered && face == 2;
    on_face = vec3(triple(quad.x, 0)) + side_corner(face, 0) * vec3(1.0, 0.5, 1.0);
    return made;
}

void main() {
    uvec4 quad = fetch_quad();
    int kind = bits(quad.x, 15, 3);
    Corner made;
#ifdef BLENDED
    if (kind == kCarriesCube) {
        made = cube_corner(quad.zw);
    } else
#endif
#if defined(CUTOUT) && defined(GENERAL)
    if (kind == kDecal) {
        made = decal_corner(quad);
    } else
#endif
#ifndef CUTOUT
    if (kind == kFluid) {
        made = fluid_corner(quad);
    } else
#endif
    {
        made = model_corner(quad);
    }
    shade_corner(made);
#if defined(CUTOUT) && defined(GENERAL)
    if (kind == kDecal) finish_decal(quad, made.look);
#endif
#ifdef BLENDED
    bool is_slope = kind == kFluid && made.side == 2;  // It may be seen from any side.
    if (!is_slope) drop_if_seen_from_behind(kind == kCarriesCube ? from_eye : relative_to_eye(on_face), made.normal);
#endif
}
