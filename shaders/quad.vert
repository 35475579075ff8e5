// One corner of a near cube's quad.
#include "surface.glsl"
#include "cube.glsl"

void main() {
    shade_cube_corner(cube_corner(fetch_quad().xy));
}
