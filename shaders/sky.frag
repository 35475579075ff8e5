#include "sky.glsl"

in vec3 ray;
out vec4 colour;

void main() {
    vec3 direction = normalize(ray);
    float from_sun = 1.0 - dot(direction, to_sun);
    float sun = smoothstep(0.0011, 0.0008, from_sun) + 0.0004 / (from_sun + 0.0012);
    vec3 light = sky_colour(direction) + sun * vec3(1.0, 0.9, 0.7) * smoothstep(-0.01, 0.03, direction.y);
    colour = vec4(to_display(light), 1.0);
}
