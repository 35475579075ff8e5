// See far.vert.
#include "fog.glsl"
#include "highlight.glsl"

uniform sampler2D atlas;
uniform bool lit;

in vec2 place;
in vec4 shade;
in vec3 fog_colour;
flat in ivec3 source;
#ifdef SHADOWS
uniform sampler2DArrayShadow shadow_maps;
in vec3 light_in_shadow;
in vec4 tap;
#endif

layout(location = 0) out vec4 colour;

void main() {
    ivec2 corner = ivec2(source.x & 0xFFFF, source.x >> 16);
    ivec2 size = ivec2(source.y & 0xFFFF, source.y >> 16);
    ivec2 in_tile = min(ivec2(fract(place) * vec2(size)), size - 1);
    vec4 texel = texelFetch(atlas, corner + ivec2(in_tile.x, -in_tile.y), source.z);
    // A hole shows the shade inside a tree. Smaller than a pixel, holes would make a pattern.
    float hollow = lit ? 0.75 + 0.25 * (size.x > 2 ? texel.a : 1.0) : 1.0;
#ifdef SHADOWS
    vec3 light = mix(light_in_shadow, shade.rgb, texture(shadow_maps, tap));
#else
    vec3 light = shade.rgb;
#endif
    colour = vec4(mix(with_highlight(texel.rgb * light * hollow), fog_colour, haze_at(shade.a)), 1.0);
}
