// One corner of a near cube's quad.
#include "surface.glsl"
#include "cube.glsl"

void main() {
    make_cube_corner(fetch_quad().xy);
}
