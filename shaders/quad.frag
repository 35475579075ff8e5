// One pixel of a near quad.
#include "biomes.glsl"
#include "fog.glsl"
#include "highlight.glsl"
#include "sky.glsl"
#include "texture.glsl"
#include "water.glsl"
#ifdef SHADOWS
#include "shadows.glsl"
#endif

uniform vec2 eye_place;  // Its x and z, wrapped.

in vec3 light;
in vec3 tint;
in vec3 fog_colour;
in vec3 from_eye;
flat in float sunlight;  // On the surface of water; negative on anything else.
#ifdef SHADOWS
in vec3 light_in_shadow;
#endif
#ifdef BIOMES
in vec2 in_column;
flat in vec2 biome_square;
#endif

layout(location = 0) out vec4 colour;

void main() {
    vec4 texel;
    vec4 overlay = vec4(0.0);
    bool has_overlay = sample_face(texel, overlay);
#ifdef CUTOUT
    if (texel.a < 0.5) discard;
#endif
    vec3 dye = tint;
#ifdef BIOMES
    if (biome_square.x >= 0.0) dye *= biome_colour(biome_square, in_column);
#endif
    vec3 surface = has_overlay ? mix(texel.rgb, overlay.rgb * dye, overlay.a) : texel.rgb * dye;

    // `light` has been through the display's power curve, so this is a product in linear light.
#ifdef SHADOWS
    colour = vec4(surface * mix(light_in_shadow, light, sunshine_at(from_eye)), 1.0);
#else
    colour = vec4(surface * light, 1.0);
#endif
#ifdef BLENDED
    colour.a = texel.a;
    if (sunlight >= 0.0) colour = shade_water(colour, from_eye, eye_place + from_eye.xz, sunlight);
#endif
    colour.rgb = with_highlight(colour.rgb);
    colour = mix(colour, vec4(fog_colour, 1.0), haze_at(distance_in_fog(from_eye)));
}
