// The vertex shaders' half of shadows: where a face lies under the sun.
#include "cascades.glsl"

uniform mat3 to_sun_space;
uniform vec2 shadow_depth;  // The z of depth 0, and the depth of one block.
uniform float shadow_fade;  // 1 over the distance at which shadows end.

out vec3 light_in_shadow;
out vec3 under_sun;  // Its x and y in sun space, relative to the eye, and its depth.
// These are in shares of a map's side, but their depths are for a side of one block.
flat out vec3 lift;
flat out vec2 depth_slope;

void receive_shadows(vec3 from_eye, vec3 normal, vec3 light) {
    light_in_shadow = mix(light_in_shadow, light, smoothstep(0.75, 1.0, length(from_eye) * shadow_fade));
    under_sun = to_sun_space * from_eye;
    under_sun.z = (shadow_depth.x - under_sun.z) * shadow_depth.y;

    // A plant's face is lit from either side, so the normal is turned toward the sun.
    vec3 facing = to_sun_space * normal;
    if (facing.z < 0.0) facing = -facing;
    // A tap reads depths up to a diagonal of a texel away. Lifting it that far off the surface prevents acne,
    // and leaves no gap at a block's foot as a bias toward the sun would.
    lift = facing * vec3(1.0, 1.0, -shadow_depth.y) * (0.15 + 1.45 * length(facing.xy)) * shadow_texel;
    depth_slope = facing.xy / max(facing.z, 0.02) * shadow_depth.y;
}
