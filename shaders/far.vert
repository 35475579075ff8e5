// One corner of a far quad. Those are many and a few pixels wide, so the mip level is chosen here, once for the
// quad, and far.frag reads a single texel.
#include "surface.glsl"
#include "cube.glsl"

uniform vec2 tile_texels;
uniform int last_mip_level;

out vec4 shade;  // Its light and tint, and its distance in the fog.
flat out ivec2 first_texel;  // The tile's top left.
flat out int mip_level;

void main() {
    vec3 normal = make_cube_corner(fetch_quad().xy);
    shade = vec4(light * tint, distance_in_fog(from_eye));

    float slant = max(abs(dot(normal, from_eye)) / max(length(from_eye), 0.001), 0.01);
    float texels = pixel_at(from_eye) * max(tile_texels.x, tile_texels.y) * inversesqrt(slant);
    // From level 1 on, the holes in leaves have a colour.
    mip_level = min(max(int(log2(max(texels, 1.0)) + 0.5), 1), last_mip_level);
    // A cell of grass is green all round.
    vec2 origin = tile_origins.z >= 0.0 ? tile_origins.zw : tile_origins.xy;
    first_texel = (ivec2(round(origin * vec2(grid) * tile_texels)) >> mip_level) - ivec2(0, 1);
}
