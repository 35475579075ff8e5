// One corner of a far quad. Those are many and a few pixels wide, so the mip level is chosen here, once for the
// quad, and far.frag reads a single texel. A cube shows only its first variant.
#include "surface.glsl"
#include "cube.glsl"

out vec4 shade;         // Its light and tint, and its distance in the fog.
flat out ivec4 source;  // The texture's top left texel and its size, in the mip level.
flat out int mip_level;

void main() {
    uvec2 quad = fetch_quad().xy;
    vec3 normal = make_cube_corner(quad);
    shade = vec4(light * tint, distance_in_fog(from_eye));

    // A cell of grass is green all round.
    bool has_overlay = cube_look.y != 0u;
    ivec2 corner = pair_in(has_overlay ? cube_look.y : cube_look.x) - ivec2(1, 0);
    ivec2 size = ivec2(vec2(pair_in(cube_look.w)) * (has_overlay ? overlay_scale_of(cube_look) : 1.0)) >> first_level;

    float slant = max(abs(dot(normal, from_eye)) / max(length(from_eye), 0.001), 0.01);
    float texels = pixel_at(from_eye) * float(max(size.x, size.y)) * inversesqrt(slant);
    // From level 1 on, the holes in leaves have a colour.
    mip_level = min(max(int(log2(max(texels, 1.0)) + 0.5), 1), last_level_of(cube_look));
    source = ivec4((corner >> (first_level + mip_level)) - ivec2(0, 1), max(size >> mip_level, 1));
}
