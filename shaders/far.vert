// One corner of a far quad. Those are many and a few pixels wide, so the mip level is chosen here, once for the
// quad, and far.frag reads a single texel. A cube shows only its first variant.
#include "surface.glsl"
#include "cube.glsl"

out vec4 shade;  // Its light and tint, and its distance in the fog.
// In the mip level: the texture's top left texel (16 + 16 bits) and its size (16 + 16). Then that level.
flat out ivec3 source;
#ifdef SHADOWS
out vec4 tap;  // All of a quad reads one shadow map.
#endif

void main() {
    Corner made = cube_corner(fetch_quad().xy);
    shade_cube_corner(made);

    // One picture must do for a side with an overlay. A single block of grass shows its earth, and a coarse cell
    // is green all round.
    bool has_overlay = made.look.y != 0u;
    bool shows_overlay = has_overlay && cell_size.x > 1.0;
    vec3 dye = has_overlay && !shows_overlay ? vec3(1.0) : tint;
    shade = vec4(light * dye, distance_in_fog(from_eye));
#ifdef SHADOWS
    light_in_shadow *= dye;
    tap = shadow_tap(shadow_map_for(cube_reach), under_sun, lift);
#endif
    ivec2 corner = pair_in(shows_overlay ? made.look.y : made.look.x) - ivec2(1, 0);
    ivec2 size = pair_in(made.look.w) << (shows_overlay ? bits(made.look.y, 28, 3) : 4) >> (4 + first_level);

    float range = max(length(from_eye), 0.001);
    float slant = max(abs(dot(made.normal, from_eye)) / range, 0.01);
    float texels = pixel_at(from_eye) * float(max(size.x, size.y)) * inversesqrt(slant);
    // The nearest level is a float's exponent. From level 1 on, the holes in leaves have a colour.
    int level = min(max((floatBitsToInt(texels * 1.41421) >> 23) - 127, 1), last_level_of(made.look));
    corner = (corner >> (first_level + level)) - ivec2(0, 1);
    size = max(size >> level, 1);
    source = ivec3(corner.x | corner.y << 16, size.x | size.y << 16, level);
}
