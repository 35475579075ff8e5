
// For drawing voxatlas's quads with a shader of your own. voxatlas/mesh/quad.hpp documents their bits.
// Upload them as they are, read each as a uvec2, and draw the triangles 0, 3, 2 and 2, 1, 0 of its vertices.
#define VOXATLAS_QUAD_VERSION 1

struct QuadVertex {
    vec3 position;  // In blocks from the chunk's lowest corner.
    vec3 normal;
    vec2 uv;        // In tiles, from the bottom left. It runs on across the quad: see atlas_uv.
    int face;       // 0 to 5: east, west, top, bottom, south, north.
    int block;
    int occlusion;  // From 0 (open) to 3.
    int sunlight;   // From 0 to 15.
    int lamplight;
};

int quad_bits(uint word, int first, int count) { return int(word >> first) & ((1 << count) - 1); }

// Where a corner of the tile lies in the face's plane: bit 0 is the far end of u, and bit 1 of v.
int quad_plane_corner(int face, int corner) {
    const int kCorners[24] = int[24](3, 1, 0, 2, 1, 3, 2, 0, 0, 1, 3, 2, 2, 3, 1, 0, 2, 3, 1, 0, 3, 2, 0, 1);
    return kCorners[4 * face + corner];
}

int quad_occlusion(uvec2 quad, int face, int corner) {
    return quad_bits(quad.y, 16 + 2 * quad_plane_corner(face, corner), 2);
}

// `vertex` runs from 0 to 3.
QuadVertex unpack_quad(uvec2 quad, int vertex) {
    int face = quad_bits(quad.x, 25, 3);
    bool graded = quad_bits(quad.x, 28, 1) == 1;
    bool lowered = !graded && quad_bits(quad.x, 29, 1) == 1;
    vec2 size = graded ? vec2(1.0) : vec2(quad_bits(quad.x, 15, 5), quad_bits(quad.x, 20, 5)) + 1.0;

    // Triangles meet on the diagonal from vertex 0. That must be the lighter one, or a dark corner smears.
    bool turned = quad_occlusion(quad, face, 0) + quad_occlusion(quad, face, 2) >
                  quad_occlusion(quad, face, 1) + quad_occlusion(quad, face, 3);
    int corner = (vertex + int(turned)) & 3;
    int in_plane = quad_plane_corner(face, corner);

    int axis = face >> 1;
    vec3 along = vec3(axis == 0, axis == 1, axis == 2);
    vec3 u_step = axis == 0 ? vec3(0, 1, 0) : vec3(1, 0, 0);
    vec3 v_step = axis == 2 ? vec3(0, 1, 0) : vec3(0, 0, 1);
    vec2 extent = vec2(in_plane & 1, in_plane >> 1) * size;
    vec3 offset = along * float(1 - (face & 1)) + u_step * extent.x + v_step * extent.y;
    if (lowered && offset.y > 0.0) offset.y -= 0.125;

    QuadVertex result;
    result.position = vec3(quad_bits(quad.x, 0, 5), quad_bits(quad.x, 5, 5), quad_bits(quad.x, 10, 5)) + offset;
    result.normal = along * float(1 - 2 * (face & 1));
    result.uv = convert_to_uv(corner, ivec2(1), ivec2(1)) * (axis == 0 ? size.yx : size);
    result.face = face;
    result.block = quad_bits(quad.y, 0, 16);
    result.occlusion = quad_occlusion(quad, face, corner);
    result.sunlight = 15 - quad_bits(quad.y, 28, 4);
    result.lamplight = quad_bits(quad.y, 24, 4);
    if (graded) {
        int digits = quad_bits(quad.x, 15, 10) | quad_bits(quad.x, 29, 3) << 10;
        int place = ivec4(1, 3, 9, 27)[in_plane];
        result.sunlight += digits / place % 3 - 1;
        result.lamplight += digits / (81 * place) % 3 - 1;
    }
    return result;
}

// For the fragment shader: wraps the uv of a quad or of a merged vertex into its tile. `tile` counts from 0,
// row by row from the top left. The atlas's rows must run from the bottom, as is usual in OpenGL.
// With mip levels, sample with textureGrad and the derivatives of uv / vec2(grid).
vec2 atlas_uv(vec2 uv, int tile, ivec2 grid) {
    ivec2 from_bottom = ivec2(tile % grid.x + 1, grid.y - tile / grid.x);
    // Kept a hair inside, so that rounding never reaches the next tile.
    vec2 in_tile = clamp(fract(uv), 1.0 / 4096.0, 4095.0 / 4096.0);
    return mix(convert_to_uv(3, from_bottom, grid), convert_to_uv(1, from_bottom, grid), in_tile);
}
