// See far.vert.
#include "fog.glsl"

uniform sampler2D atlas;
uniform vec2 tile_texels;
uniform bool lit;

in vec2 place;
in vec4 shade;
in vec3 fog_colour;
flat in ivec2 first_texel;
flat in int mip_level;

layout(location = 0) out vec4 colour;

void main() {
    ivec2 size = ivec2(tile_texels) >> mip_level;
    ivec2 in_tile = min(ivec2(fract(place) * vec2(size)), size - 1);
    vec4 texel = texelFetch(atlas, first_texel + ivec2(in_tile.x, -in_tile.y), mip_level);
    // A hole shows the shade inside a tree. Smaller than a pixel, holes would make a pattern.
    float hollow = lit ? 0.75 + 0.25 * (size.x > 2 ? texel.a : 1.0) : 1.0;
    colour = vec4(mix(texel.rgb * shade.rgb * hollow, fog_colour, haze_at(shade.a)), 1.0);
}
