// The backdrop. NIGHT adds the moon and the stars, which would cost a software rasteriser time by day too.
#include "noise.glsl"
#include "sky.glsl"
#include "clouds.glsl"
#include "night.glsl"

uniform mat3 to_stars;
uniform float starlight;
uniform float adorned;  // 0 leaves the plain gradient.

in vec3 ray;
layout(location = 0) out vec4 colour;

vec3 sun(vec3 direction) {
    float from_sun = 1.0 - dot(direction, to_sun);
    float disc = 1.0 - smoothstep(0.0009, 0.0012, from_sun);
    vec3 warmth = mix(vec3(1.0, 0.5, 0.16), vec3(1.0, 0.9, 0.68), smoothstep(0.0, 0.4, to_sun.y));
    return warmth * (3.0 * disc + max(0.0011 / (from_sun + 0.0012) - 0.004, 0.0));
}

void main() {
    vec3 direction = normalize(ray);
    vec3 light = sky_colour(direction) + adorned * smoothstep(0.0, 0.04, direction.y) * sun(direction);
#ifdef NIGHT
    light += adorned * starlight * smoothstep(0.03, 0.22, direction.y) * moon_and_stars(to_stars * direction);
#endif
    vec4 cover = cloud(direction);
    colour = vec4(to_display(mix(light, cover.rgb, adorned * cover.a)), 1.0);
}
