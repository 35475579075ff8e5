// How much of the sun reaches a pixel of a near quad.
#include "cascades.glsl"

uniform sampler2DArrayShadow shadow_maps;

in vec3 under_sun;  // See receiver.glsl.
flat in vec3 lift;
flat in vec2 depth_slope;

// From 0 in shadow to 1 in the sun.
float sunshine_at(vec3 from_eye) {
    vec4 map = shadow_map_for(from_eye);
    vec4 tap = shadow_tap(map, under_sun, lift);

    // Four taps in a turned square soften the edge. They follow the surface, so they need no more lift.
    vec2 across = vec2(0.85, 0.35) * shadow_texel;
    vec2 along = vec2(-across.y, across.x);
    vec4 one = vec4(across, 0.0, dot(depth_slope, across) * map.z);
    vec4 other = vec4(along, 0.0, dot(depth_slope, along) * map.z);
    return 0.25 * (texture(shadow_maps, tap + one) + texture(shadow_maps, tap - one) +
                   texture(shadow_maps, tap + other) + texture(shadow_maps, tap - other));
}
