// The corner function: the twin of convert_to_uv in src/voxatlas/atlas/uv.hpp.
vec2 convert_to_uv(int corner, ivec2 tile, ivec2 grid) {
    if (corner < 0 || corner > 3) return vec2(-1.0);
    bool left = corner == 0 || corner == 3;
    bool top = corner < 2;
    return vec2(tile - ivec2(left, !top)) / vec2(grid);
}
