// Where the shadow maps of ShadowPlan in src/voxatlas/scene/shadow_plan.hpp lie, from the widest to the finest.
uniform vec4 squared_reaches;  // From the eye. Negative where there is no map.
uniform vec4 map_sides;        // This and the next two are in sun space, relative to the eye.
uniform vec4 map_lefts;
uniform vec4 map_bottoms;
uniform float shadow_texel;  // As a share of a map's side.

// The finest map that reaches so far from the eye: its left, its bottom, its side and its layer.
vec4 shadow_map_for(vec3 from_eye) {
    bvec3 within = lessThan(vec3(dot(from_eye, from_eye)), squared_reaches.yzw);
    vec4 map = vec4(map_lefts.x, map_bottoms.x, map_sides.x, 0.0);
    if (within.x) map = vec4(map_lefts.y, map_bottoms.y, map_sides.y, 1.0);
    if (within.y) map = vec4(map_lefts.z, map_bottoms.z, map_sides.z, 2.0);
    if (within.z) map = vec4(map_lefts.w, map_bottoms.w, map_sides.w, 3.0);
    return map;
}

// What to look up in `map`. `under_sun` and `lift` are as receiver.glsl gives them.
vec4 shadow_tap(vec4 map, vec3 under_sun, vec3 lift) {
    return vec4((under_sun.xy - map.xy) / map.z + lift.xy, map.w, under_sun.z + lift.z * map.z);
}
