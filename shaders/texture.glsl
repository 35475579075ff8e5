// Repeats one texture of the atlas across a quad, and never reads a texel of its neighbours.
uniform sampler2D atlas;

in vec2 place;
flat in vec2 last_place;

// Of `texels` across a block. It comes from the unwrapped place, whose derivatives do not jump at a block's edge.
// They are 0 on a face that shows one point of its texture, and there log2 is undefined.
float mip_level_for(vec2 texels) {
    vec2 across = dFdx(place) * texels;
    vec2 down = dFdy(place) * texels;
    return 0.5 * log2(max(max(dot(across, across), dot(down, down)), 1e-6)) - 0.25;
}

// `inside` runs from (0, 0) at the top left of a texture of `texels`, which is `size` in UVs.
vec2 offset_in(vec2 inside, vec2 texels, vec2 size) {
    vec2 half_texel = 0.5 / texels;
    return clamp(inside, half_texel, 1.0 - half_texel) * vec2(size.x, -size.y);
}

#ifdef GENERAL
#include "looks.glsl"
#include "variants.glsl"

flat in vec2 first_place;
flat in uvec4 face_look;
flat in uvec4 variants;

// Returns whether there is an overlay.
bool sample_face(out vec4 texel, out vec4 overlay) {
    vec2 on_quad = clamp(place, first_place, last_place);
    uvec4 look = face_look;
    uint count = variants.w & 127u;
    if (count > 1u) {
        uint seed = variants.x + variants.y * uint(on_quad.x) + variants.z * uint(on_quad.y);
        look = model_texel(int((variants.w >> 7) + 6u * pick_by_seed(seed, count)));
    }
    vec2 inside = fract(on_quad);
    if (bits(look.x, 28, 1) == 1) inside = vec2(inside.y, 1.0 - inside.x);
    if (bits(look.x, 29, 1) == 1) inside = 1.0 - inside;
    if (bits(look.x, 30, 1) == 1) inside.x = 1.0 - inside.x;

    vec2 size = vec2(pair_in(look.w)) / vec2(atlas_size);
    vec2 texels = vec2(max(pair_in(look.w) >> first_level, 1));
    float level = mip_level_for(bits(look.x, 28, 1) == 1 ? texels.yx : texels);
    float last_level = float(last_level_of(look));
    vec4 origins = origins_of(look);
    texel = textureLod(atlas, origins.xy + offset_in(inside, texels, size), min(level, last_level));
#ifdef CUTOUT
    if (look == uvec4(0u)) texel = vec4(1.0);  // A decal of plain colour.
#endif
    if (origins.z < 0.0) return false;
    float scale = overlay_scale_of(look);
    overlay = textureLod(atlas, origins.zw + offset_in(inside, texels * scale, size * scale), min(level + log2(scale), last_level));
    return true;
}
#else
uniform vec2 tile_texels;
uniform vec2 tile_size;  // In UVs.

flat in vec4 tile_origins;

bool sample_face(out vec4 texel, out vec4 overlay) {
    float level = mip_level_for(tile_texels);
    vec2 offset = offset_in(fract(clamp(place, vec2(0.0), last_place)), tile_texels, tile_size);
#ifdef OVERLAYS
    // The overlay first, if there is one. A software rasteriser skips no branch, but does leave a loop early.
    int left = tile_origins.z >= 0.0 ? 2 : 1;
    texel = vec4(0.0);
    do {
        overlay = texel;
        texel = textureLod(atlas, (left == 2 ? tile_origins.zw : tile_origins.xy) + offset, level);
    } while (--left > 0);
    return tile_origins.z >= 0.0;
#else
    texel = textureLod(atlas, tile_origins.xy + offset, level);
    return false;
#endif
}
#endif
