layout(location = 0) in vec4 position;  // Already in clip space.
layout(location = 1) in vec2 corner_uv;
layout(location = 2) in vec4 corner_tint;

centroid out vec2 uv;  // With multisampling, it would otherwise run past the sprite and into its neighbour.
out vec4 tint;

void main() {
    gl_Position = position;
    uv = corner_uv;
    tint = corner_tint;
}
