// Pulls quad gl_VertexID / 4 out of a buffer texture, and makes its corner gl_VertexID % 4.
#include "surface.glsl"
#include "cube.glsl"

void main() {
    find_page();
    make_cube_corner(texelFetch(quads, gl_VertexID >> 2).xy);
}
