// Does what shape.vert does for a blended cube, and takes half as long to compile.
#include "surface.glsl"
#include "cube.glsl"
#include "backs.glsl"

void main() {
    Corner made = cube_corner(fetch_quad().zw);
    shade_corner(made);
    drop_if_seen_from_behind(from_eye, made.normal);
}
