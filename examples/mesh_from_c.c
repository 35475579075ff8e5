/* Meshes an array of its own into merged vertices, in a buffer of its own.
 *
 *     cc mesh_from_c.c $(pkg-config --cflags --libs voxatlas)
 */

#include <stdio.h>
#include <stdlib.h>
#include <voxatlas/voxatlas.h>

enum { WIDTH = 24, HEIGHT = 12, DEPTH = 20 };
enum { AIR, ROCK, STEP };

static void check(voxatlas_status status) {
    if (status == VOXATLAS_OK) return;
    fprintf(stderr, "%s\n", voxatlas_last_error());
    exit(EXIT_FAILURE);
}

int main(void) {
    voxatlas_block_type types[] = {{.name = "demo:rock"}, {.name = "demo:step", .shape = "slab"}};
    for (int face = 0; face < 6; ++face) {
        types[0].tiles[face] = (voxatlas_tile){1, 1};
        types[1].tiles[face] = (voxatlas_tile){2, 1};
    }
    voxatlas_blocks* blocks;
    check(voxatlas_blocks_create(
        &(voxatlas_blocks_desc){.types = types, .type_count = 2, .columns = 4, .rows = 4}, &blocks));
    voxatlas_mesher* mesher;
    check(voxatlas_mesher_create(blocks, NULL, &mesher));

    /* A ramp of rock, with a slab before each step. */
    static uint8_t ids[WIDTH][HEIGHT][DEPTH];
    for (int x = 0; x < WIDTH; ++x) {
        for (int z = 0; z < DEPTH; ++z) {
            for (int y = 0; y <= x / 4; ++y) ids[x][y][z] = ROCK;
            if (x % 4 == 3) ids[x][x / 4 + 1][z] = STEP;
        }
    }
    const voxatlas_volume volume = {
        .ids = ids, .size = {WIDTH, HEIGHT, DEPTH}, .strides = {HEIGHT * DEPTH, DEPTH, 1}, .id_bytes = 1};
    voxatlas_chunk* chunk;
    check(voxatlas_chunk_create(mesher, &volume, (voxatlas_ivec3){0, 0, 0}, &chunk));

    voxatlas_pass_mesh passes[3];
    check(voxatlas_mesher_mesh(mesher, chunk, NULL, NULL, passes));
    const voxatlas_pass_mesh* opaque = &passes[VOXATLAS_PASS_OPAQUE];
    size_t count = 4 * (opaque->quad_count + opaque->shape_faces);
    voxatlas_vertex* vertices = malloc(count * sizeof *vertices);
    check(voxatlas_mesher_write_vertices(mesher, VOXATLAS_PASS_OPAQUE, false, vertices, count, &count));
    printf("voxatlas %s: %zu quads and %zu faces of slabs, in %zu bytes of vertices\n", voxatlas_version(),
           opaque->quad_count, opaque->shape_faces, count * sizeof *vertices);

    free(vertices);
    voxatlas_chunk_free(chunk);
    voxatlas_mesher_free(mesher);
    voxatlas_blocks_free(blocks);
    return EXIT_SUCCESS;
}
