// Reads the cascaded shadow maps of ShadowPlan in src/voxatlas/scene/shadow_plan.hpp.
uniform sampler2DArrayShadow shadow_maps;
uniform mat3 to_sun_space;
uniform vec4 cascade_reaches;  // From the eye. That of the last cascade is endless.
uniform vec4 cascade_sides;    // This and the next two are in sun space.
uniform vec4 cascade_lefts;
uniform vec4 cascade_bottoms;
uniform vec2 shadow_depth;     // The z of depth 0, and the depth of one block.
uniform float shadow_texel;    // As a share of a map's side.
uniform float shadow_fade;     // 1 over the distance at which shadows end.

flat in vec3 sun_normal;  // In sun space, on the side that the sun is on.

// From 0 in shadow to 1 in the sun.
float sunshine_at(vec3 from_eye) {
    float range = length(from_eye);
    vec4 past = step(cascade_reaches, vec4(range));
    vec4 chosen = vec4(1.0, past.xyz) - past;
    float side = dot(chosen, cascade_sides);
    float layer = past.x + past.y + past.z;

    // A tap reads depths up to a diagonal of a texel away. Lifting it that far off the surface prevents acne,
    // and leaves no gap at a block's foot as a bias toward the sun would.
    float lift = (0.15 + 1.45 * length(sun_normal.xy)) * side * shadow_texel;
    vec3 place = to_sun_space * from_eye + sun_normal * lift;
    vec4 tap = vec4((place.xy - vec2(dot(chosen, cascade_lefts), dot(chosen, cascade_bottoms))) / side, layer,
                    (shadow_depth.x - place.z) * shadow_depth.y);
#ifdef FAR
    float sunshine = texture(shadow_maps, tap);
#else
    // Four taps in a turned square soften the edge. They follow the surface, so they need no more lift.
    vec2 slope = sun_normal.xy / max(sun_normal.z, 0.02) * side * shadow_depth.y;
    vec2 across = vec2(0.85, 0.35) * shadow_texel;
    vec2 along = vec2(-across.y, across.x);
    vec4 one = vec4(across, 0.0, dot(slope, across));
    vec4 other = vec4(along, 0.0, dot(slope, along));
    float sunshine = 0.25 * (texture(shadow_maps, tap + one) + texture(shadow_maps, tap - one) +
                             texture(shadow_maps, tap + other) + texture(shadow_maps, tap - other));
#endif
    return mix(sunshine, 1.0, smoothstep(0.75, 1.0, range * shadow_fade));
}
