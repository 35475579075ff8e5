// How much of a surface the fog, or the water round the eye, hides.
uniform vec3 fog;   // The distance at which it starts, 1 over that in which it closes, and the air's own haze.
uniform vec4 murk;  // The colour of deep water, and whether the eye is in it.

float distance_in_fog(vec3 from_eye) { return length(from_eye * vec3(1.0, murk.a, 1.0)); }

float haze_at(float range) {
    float depth = clamp((range - fog.x) * fog.y, 0.0, 1.0);
    return mix(min(range * fog.z, 0.5), 1.0, depth * mix(depth * depth, 2.0 - depth, murk.a));
}
