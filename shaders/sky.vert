// One triangle over the whole picture, at the far plane.
uniform mat3 picture_to_ray;

out vec3 ray;

void main() {
    vec2 place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    ray = picture_to_ray * vec3(place, 1.0);
    gl_Position = vec4(place, 1.0, 1.0);
}
