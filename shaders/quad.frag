// Repeats one tile of the atlas across a quad, and never reads a texel of its neighbours.
#include "fog.glsl"
#include "sky.glsl"
#include "water.glsl"

uniform sampler2D atlas;
uniform vec2 eye_place;  // Its x and z, wrapped.
uniform ivec2 grid;
uniform vec2 tile_texels;

in vec2 place;
in vec3 light;
in vec3 tint;
in vec3 fog_colour;
in vec3 from_eye;
flat in float sunlight;  // On the surface of water; negative on anything else.
flat in vec2 last_place;
flat in vec4 tile_origins;

layout(location = 0) out vec4 colour;

void main() {
    // The level comes from the unwrapped place, whose derivatives do not jump at a tile's edge. They are 0 on a
    // face that shows one point of its tile, and there log2 is undefined.
    vec2 across = dFdx(place) * tile_texels;
    vec2 down = dFdy(place) * tile_texels;
    float level = 0.5 * log2(max(max(dot(across, across), dot(down, down)), 1e-6)) - 0.25;

    vec2 half_texel = 0.5 / tile_texels;
    vec2 in_tile = clamp(fract(clamp(place, vec2(0.0), last_place)), half_texel, 1.0 - half_texel);
    vec2 offset = vec2(in_tile.x, -in_tile.y) / vec2(grid);

    vec4 texel = textureLod(atlas, tile_origins.xy + offset, level);
#ifdef CUTOUT
    if (texel.a < 0.5) discard;
#endif
    vec3 surface = texel.rgb * tint;
    if (tile_origins.z >= 0.0) {
        vec4 overlay = textureLod(atlas, tile_origins.zw + offset, level);
        surface = mix(texel.rgb, overlay.rgb * tint, overlay.a);
    }

    // `light` has been through the display's power curve, so this is a product in linear light.
    colour = vec4(surface * light, 1.0);
#ifdef BLENDED
    colour.a = texel.a;
    if (sunlight >= 0.0) colour = shade_water(colour, from_eye, eye_place + from_eye.xz, sunlight);
#endif
    colour = mix(colour, vec4(fog_colour, 1.0), haze_at(distance_in_fog(from_eye)));
}
