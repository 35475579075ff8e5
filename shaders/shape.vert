// One corner of a face of a block that is not a cube, or of any blended face. The bits are those of
// ShapeQuad in src/voxatlas/mesh/shape_quad.hpp.
#include "surface.glsl"
#include "cube.glsl"

uniform vec3 parallel_ray;  // Zero unless the view is orthographic.

const int kFluid = 1;
const int kCarriesCube = 2;
const int kDecal = 3;
const float kWholePicture = 1.0 - 1.0 / 1024.0;

// A point of the face that its four corners agree on, for the test of which way it faces.
vec3 on_face;

vec2 place_of(uvec4 corner) { return vec2(bits(corner.w, 0, 16), bits(corner.w, 16, 16)) / 32768.0; }

#ifdef GENERAL
// On a sheet, the texels round a face's own belong to other faces, or are clear.
void keep_between(vec2 one, vec2 other) {
    first_place = min(min(one, other) + 1.0 / 4096.0, kWholePicture);
    last_place = max(max(one, other) - 1.0 / 4096.0, first_place);
}
#endif

#if defined(CUTOUT) && defined(GENERAL)
#include "decal.glsl"
#endif

// Returns how much of the sun reaches the corner.
float light_shape_corner(uvec4 quad, int side, int corner) {
    return set_light(side, bits(quad.y, 24, 8), bits(quad.x, 18, 13), corner, bits(quad.y, 16 + 2 * corner, 2));
}

// This and the next return the face's normal.
vec3 make_model_corner(uvec4 quad) {
    int corner = gl_VertexID & 3;
    int first = int(block_texel(bits(quad.y, 0, 16), 6).x) + 6 * int(quad.z);
    uvec4 point = model_texel(first + corner);
    uvec4 facing = model_texel(first + 5);
    vec3 cell = vec3(triple(quad.x, 0));
    vec3 in_chunk = cell + uintBitsToFloat(point.xyz);
    set_position(relative_to_eye(in_chunk));

    apply_look(model_texel(first + 4), in_chunk);
    place = place_of(point);
    last_place = vec2(kWholePicture);
#ifdef GENERAL
    keep_between(place_of(model_texel(first)), place_of(model_texel(first + 2)));
#endif
#ifdef BLENDED
    on_face = relative_to_eye(cell + uintBitsToFloat(model_texel(first).xyz));
#endif
    light_shape_corner(quad, int(facing.w), corner);
    sunlight = -1.0;
    set_normal(uintBitsToFloat(facing.xyz));
    return uintBitsToFloat(facing.xyz);
}

vec3 make_fluid_corner(uvec4 quad) {
    const int kBrimHeight = 9;
    const int kPoolBelowHeight = 15;
    int corner = gl_VertexID & 3;
    int face = bits(quad.z, 0, 3);
    bool lowered = bits(quad.z, 3, 1) == 1;
    int height = bits(quad.w, 4 * corner, 4);

    vec3 offset = side_corner(face, corner);
    offset.y = height == kBrimHeight ? 1.0 : float(height) / 8.0 * (lowered ? 1.0 - kWaterDrop : 1.0);
    if (height == kPoolBelowHeight) offset.y = lowered ? -kWaterDrop : 0.0;
    vec3 cell = vec3(triple(quad.x, 0));
    set_position(relative_to_eye(cell + offset));
    on_face = relative_to_eye(cell + side_corner(face, 0) * vec3(1.0, 0.5, 1.0));

    apply_look(block_texel(bits(quad.y, 0, 16), face), cell + offset);
    place = corner_place(corner);
    if (face >> 1 != 1) place.y = 1.0 - offset.y;
    last_place = vec2(kWholePicture);

    float sun = light_shape_corner(quad, face, corner);
    sunlight = lit && lowered && face == 2 ? sun : -1.0;
    set_normal(axis_step(face >> 1));
    // A slope may be seen from any side.
    return face == 2 ? vec3(0.0) : axis_step(face >> 1) * float(1 - 2 * (face & 1));
}

void main() {
    uvec4 quad = fetch_quad();
    int kind = bits(quad.x, 15, 3);
    vec3 normal;
#ifdef BLENDED
    if (kind == kCarriesCube) {
        normal = make_cube_corner(quad.zw);
        set_highlight(quad.w);
        on_face = from_eye;
    } else
#endif
#if defined(CUTOUT) && defined(GENERAL)
    if (kind == kDecal) {
        make_decal_corner(quad);
    } else
#endif
#ifndef CUTOUT
    if (kind == kFluid) {
        normal = make_fluid_corner(quad);
    } else
#endif
    {
        normal = make_model_corner(quad);
    }
#ifdef BLENDED
    // Only water's surface is seen from behind. This puts any other such face outside the picture.
    vec3 ray = parallel_ray == vec3(0.0) ? on_face : parallel_ray;
    if (sunlight < 0.0 && dot(normal, ray) > 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
#endif
}
