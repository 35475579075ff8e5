// The blended pass culls no faces, since the surface of water is seen from below.
uniform vec3 parallel_ray;  // Zero unless the view is orthographic.

// After shade_corner(): puts any other face that is seen from behind outside the picture.
void drop_if_seen_from_behind(vec3 toward_face, vec3 normal) {
    vec3 ray = parallel_ray == vec3(0.0) ? toward_face : parallel_ray;
    if (sunlight < 0.0 && dot(normal, ray) > 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
