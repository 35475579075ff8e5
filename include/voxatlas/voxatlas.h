/* voxatlas from C99, and from any language that can call C. Link with `pkg-config --libs voxatlas`.
 *
 * Each handle wraps the C++ class that is named beside it, whose header has the details.
 *
 * - A function that can fail returns a voxatlas_status. It then leaves its outputs as they were, and
 *   voxatlas_last_error() says why.
 * - A handle that a function makes is yours to free, in any order. Freeing NULL does nothing.
 * - A pointer may be NULL only where a comment says so. What it points to is needed only during the call.
 * - Text and paths are UTF-8. Y is up, north is -Z and east is +X.
 * - These structs never change. A later release adds new functions and structs.
 */
#ifndef VOXATLAS_VOXATLAS_H
#define VOXATLAS_VOXATLAS_H

/* NOLINTBEGIN(modernize-deprecated-headers) */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
/* NOLINTEND(modernize-deprecated-headers) */

#define VOXATLAS_VERSION_MAJOR 1
#define VOXATLAS_VERSION_MINOR 0
#define VOXATLAS_VERSION_PATCH 0

/* Of the bits of a voxatlas_quad. */
#define VOXATLAS_QUAD_VERSION 1
#define VOXATLAS_CHUNK_SIDE 32
/* A voxatlas_vertex has this many units in one block or tile. */
#define VOXATLAS_VERTEX_UNITS 512

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Versions and failures ---- */

typedef enum voxatlas_status {
    VOXATLAS_OK = 0,
    VOXATLAS_ERROR = 1,         /* Bad input, or a file or driver that failed. */
    VOXATLAS_NULL_ARGUMENT = 2, /* The message names it. */
    VOXATLAS_OUT_OF_MEMORY = 3
} voxatlas_status;

/* Of the library that is loaded: "1.0.0". */
const char* voxatlas_version(void);

/* The message of this thread's latest failure, fit to show a user. It lasts until the next one. */
const char* voxatlas_last_error(void);

/* Hears of problems that do not stop the work, on any thread, while what was opened with it lives. */
typedef struct voxatlas_warn {
    void (*function)(void* user, const char* message); /* May be NULL. */
    void* user;
} voxatlas_warn;

/* ---- Values ---- */

typedef struct voxatlas_ivec3 {
    int32_t x, y, z;
} voxatlas_ivec3;

typedef struct voxatlas_dvec3 {
    double x, y, z;
} voxatlas_dvec3;

/* The blocks from `min` up to, and not including, `max`. */
typedef struct voxatlas_box {
    voxatlas_ivec3 min, max;
} voxatlas_box;

/* From 1, at the atlas's top left. */
typedef struct voxatlas_tile {
    int32_t column, row;
} voxatlas_tile;

/* Faces, passes and opacities are passed as int32_t. */
enum { VOXATLAS_EAST, VOXATLAS_WEST, VOXATLAS_TOP, VOXATLAS_BOTTOM, VOXATLAS_SOUTH, VOXATLAS_NORTH };
enum { VOXATLAS_PASS_OPAQUE, VOXATLAS_PASS_CUTOUT, VOXATLAS_PASS_BLENDED };
enum { VOXATLAS_OPAQUE, VOXATLAS_LEAVES, VOXATLAS_GLASS, VOXATLAS_BLENDED };

/* Your own 3D array of block ids, in any order (Volume). */
typedef struct voxatlas_volume {
    const void* ids; /* That of voxel (0, 0, 0). */
    voxatlas_ivec3 size;
    ptrdiff_t strides[3]; /* In ids, along x, y and z. */
    int32_t id_bytes;     /* 1, 2, 4 or 8. */
    bool is_signed;
} voxatlas_volume;

/* ---- Images (Image) ---- */

/* Four bytes a pixel: sRGB with straight alpha. Rows run from the top, without padding. */
typedef struct voxatlas_pixels {
    const uint8_t* rgba;
    int32_t width, height;
} voxatlas_pixels;

typedef struct voxatlas_image voxatlas_image;

voxatlas_status voxatlas_image_read(const char* path, voxatlas_image** image);
/* They last as long as the image. */
voxatlas_status voxatlas_image_pixels(const voxatlas_image* image, voxatlas_pixels* pixels);
void voxatlas_image_free(voxatlas_image* image);
voxatlas_status voxatlas_write_png(const char* path, voxatlas_pixels pixels);

/* ---- Blocks (BlockSet) and their looks (TexturePack). Neither changes, so threads may share them. ---- */

/* In sixteenths of a block. */
typedef struct voxatlas_block_box {
    float from[3], to[3];
} voxatlas_block_box;

typedef struct voxatlas_block_type {
    const char* name;       /* "mygame:ruby". */
    voxatlas_tile tiles[6]; /* By face. */
    int32_t opacity;
    int32_t light;                   /* 0 to 15. */
    const char* shape;               /* "slab", "stairs" and so on; NULL for a cube. */
    const voxatlas_block_box* boxes; /* In place of a shape. */
    size_t box_count;
} voxatlas_block_type;

typedef struct voxatlas_blocks_desc {
    const voxatlas_block_type* types; /* They take the ids from 1 on. */
    size_t type_count;
    const char* const* states; /* And these the ids after them: "mygame:step[type=top]". */
    size_t state_count;
    int32_t columns, rows; /* Of the atlas, in tiles. */
} voxatlas_blocks_desc;

typedef struct voxatlas_blocks voxatlas_blocks;
typedef struct voxatlas_pack voxatlas_pack;

voxatlas_status voxatlas_blocks_create(const voxatlas_blocks_desc* desc, voxatlas_blocks** blocks);
/* Id i is `states[i - 1]`, as the pack draws it. If `states` is NULL: the blocks that its layout defines. */
voxatlas_status voxatlas_blocks_of_pack(const voxatlas_pack* pack, const char* const* states, size_t count,
                                        voxatlas_blocks** blocks);
voxatlas_status voxatlas_blocks_id_of(const voxatlas_blocks* blocks, const char* state, uint16_t* id);
void voxatlas_blocks_free(voxatlas_blocks* blocks);

voxatlas_status voxatlas_pack_builtin(voxatlas_pack** pack);
/* `bases` lie beneath it; the first is nearest the top. `warn` may be NULL. */
voxatlas_status voxatlas_pack_open(const char* path, const char* const* bases, size_t base_count,
                                   const voxatlas_warn* warn, voxatlas_pack** pack);
voxatlas_status voxatlas_pack_from_atlas(voxatlas_pixels atlas, const voxatlas_blocks* blocks,
                                         voxatlas_pack** pack);
/* The pixels last as long as the pack. */
voxatlas_status voxatlas_pack_atlas(const voxatlas_pack* pack, voxatlas_pixels* atlas, int32_t* columns,
                                    int32_t* rows);
void voxatlas_pack_free(voxatlas_pack* pack);

/* ---- Meshing (VoxelMesher). Keep a mesher for each thread; they may share chunks. ---- */

/* A rectangle of cube faces, for the GPU as it is. voxatlas/mesh/quad.hpp documents its bits. */
typedef struct voxatlas_quad {
    uint32_t words[2];
} voxatlas_quad;

/* Vertices 4n to 4n + 3 are one face, whose triangles are 0, 3, 2 and 2, 1, 0 of them (MergedVertex). */
typedef struct voxatlas_vertex {
    int16_t position[3]; /* From the chunk's lowest corner. */
    uint16_t tile;       /* From 0, row by row from the atlas's top left. */
    uint16_t uv[2];      /* From the tile's bottom left. It runs on across a quad. */
    uint8_t face;        /* 6 for a slant. */
    uint8_t occlusion;   /* From 0 (open) to 3. */
    uint8_t sunlight;    /* From 0 to 15. */
    uint8_t lamplight;
} voxatlas_vertex;

typedef struct voxatlas_mesher_options {
    bool merge, occlusion, light;
    int32_t chunks_above; /* With light: how many layers of chunks over a chunk may shade it. At least 1. */
} voxatlas_mesher_options;

/* One pass of a mesher's latest chunk. It lasts until the next. */
typedef struct voxatlas_pass_mesh {
    const voxatlas_quad* quads;
    size_t quad_count;
    size_t face_starts[7]; /* The quads of face f run from [f] up to [f + 1]. */
    size_t shape_faces;    /* Of blocks that are not cubes. They come only as vertices. */
} voxatlas_pass_mesh;

typedef struct voxatlas_mesher voxatlas_mesher;
typedef struct voxatlas_chunk voxatlas_chunk;

/* The chunk at an offset of -1 to 1 on each axis, or NULL for air. With light, y runs up to chunks_above. */
typedef const voxatlas_chunk* (*voxatlas_neighbours)(void* user, voxatlas_ivec3 offset);

/* If `options` is NULL, it merges and shades corners, and does not light. */
voxatlas_status voxatlas_mesher_create(const voxatlas_blocks* blocks, const voxatlas_mesher_options* options,
                                       voxatlas_mesher** mesher);
/* Copies the 32 x 32 x 32 voxels from `corner` on. Outside the volume is air. */
voxatlas_status voxatlas_chunk_create(const voxatlas_mesher* mesher, const voxatlas_volume* volume,
                                      voxatlas_ivec3 corner, voxatlas_chunk** chunk);
/* Fills three `passes`. If `neighbours` is NULL, there is air all round. */
voxatlas_status voxatlas_mesher_mesh(voxatlas_mesher* mesher, const voxatlas_chunk* chunk,
                                     voxatlas_neighbours neighbours, void* user, voxatlas_pass_mesh* passes);
/* Of the latest chunk: four for each quad, unless `only_shapes`, and then four for each face of a shape. */
voxatlas_status voxatlas_mesher_write_vertices(voxatlas_mesher* mesher, int32_t pass, bool only_shapes,
                                               voxatlas_vertex* vertices, size_t capacity, size_t* count);
/* Entry 6 * block + face is that side's tile, as a vertex has it. They last as long as the mesher. */
voxatlas_status voxatlas_mesher_tile_table(const voxatlas_mesher* mesher, const uint16_t** tiles,
                                           size_t* count);
void voxatlas_chunk_free(voxatlas_chunk* chunk);
void voxatlas_mesher_free(voxatlas_mesher* mesher);

/* GLSL 3.30 that unpacks a quad, wraps a UV into its tile, and holds the corner function. */
voxatlas_status voxatlas_quad_glsl(const char** source);

/* ---- Worlds (VoxelWorld). Any thread may read or edit one. ---- */

/* 32 x 32 vertical lines of blocks, which start as air. Line (x, z) is at `corner_x + x * step` and
 * `corner_z + z * step`; far from a camera the step is more than 1. */
typedef struct voxatlas_column {
    int32_t corner_x, corner_z, step;
    int32_t bottom, top;
    uint16_t* ids; /* ids[x + 32 * (z + 32 * (y - bottom))] */
} voxatlas_column;

typedef struct voxatlas_generator {
    /* Runs on several threads at once, for as long as the world or a view of it lives. It must give the same
     * blocks each time, and not use the world. False makes the call that needed the blocks fail. */
    bool (*fill)(void* user, const voxatlas_column* column);
    void* user;
    int32_t bottom, top;
} voxatlas_generator;

typedef struct voxatlas_camera {
    voxatlas_dvec3 position;
    double yaw, pitch;   /* Degrees: yaw 0 looks north and 90 east; pitch 90 looks up. */
    double fov;          /* Vertical, in degrees. */
    double ortho_height; /* In blocks; 0 for perspective. */
} voxatlas_camera;

/* Of the pointer, in heights of the view, with y running down; and of the wheel, away from the user. */
typedef struct voxatlas_gesture {
    double turn[2], pan[2];
    double notches;
} voxatlas_gesture;

/* Moves a camera round, across and toward the point that lies `distance` blocks ahead of it (orbit.hpp). */
voxatlas_status voxatlas_camera_orbit(voxatlas_camera* camera, double* distance,
                                      const voxatlas_gesture* gesture);

/* Each member may be NULL. */
typedef struct voxatlas_open_options {
    const voxatlas_blocks* blocks;
    const voxatlas_generator* generator; /* For a .voxatlas file of a generated world. */
    const char* dimension;               /* Of a Minecraft save. */
    const voxatlas_warn* warn;
} voxatlas_open_options;

/* Each member may be NULL. */
typedef struct voxatlas_save_options {
    const voxatlas_box* bounds;
    const voxatlas_camera* camera;
    const voxatlas_pack* pack;
    const voxatlas_warn* warn;
} voxatlas_save_options;

typedef struct voxatlas_cuboid {
    voxatlas_dvec3 low, high;
} voxatlas_cuboid;

typedef struct voxatlas_ray_hit {
    bool found; /* If not, the rest is zero. */
    uint16_t block;
    int32_t face;
    voxatlas_ivec3 position;
    voxatlas_dvec3 point;
} voxatlas_ray_hit;

typedef struct voxatlas_material {
    const char* item; /* "minecraft:oak_door". */
    const char* name; /* "Oak door". */
    uint64_t count;
    int32_t stack_size;
} voxatlas_material;

typedef void (*voxatlas_take_material)(void* user, const voxatlas_material* material);

typedef struct voxatlas_world voxatlas_world;

/* Whether a file starts as a world does, rather than as an image or a pack. */
voxatlas_status voxatlas_is_world(const char* path, bool* is_world);

/* `blocks` may be NULL. */
voxatlas_status voxatlas_world_empty(const voxatlas_blocks* blocks, voxatlas_world** world);
voxatlas_status voxatlas_world_generate(const voxatlas_blocks* blocks, const voxatlas_generator* generator,
                                        voxatlas_world** world);
voxatlas_status voxatlas_world_terrain(uint64_t seed, voxatlas_world** world);
/* In both, `options` may be NULL. The extension names the format to save in, which may be .glb or .obj. */
voxatlas_status voxatlas_world_open(const char* path, const voxatlas_open_options* options,
                                    voxatlas_world** world);
voxatlas_status voxatlas_world_save(const voxatlas_world* world, const char* path,
                                    const voxatlas_save_options* options);
void voxatlas_world_free(voxatlas_world* world);

voxatlas_status voxatlas_world_bounds(const voxatlas_world* world, bool* is_bounded, voxatlas_box* bounds);
/* Whether a view shows only what is round its camera, as of terrain or a save. */
voxatlas_status voxatlas_world_streams(const voxatlas_world* world, bool* streams);
/* Calls `take` for each item that it takes to build what is in `box`, the most needed first. If the world is
 * bounded, `box` may be NULL. */
voxatlas_status voxatlas_world_materials(const voxatlas_world* world, const voxatlas_box* box,
                                         voxatlas_take_material take, void* user);
voxatlas_status voxatlas_world_opening_camera(const voxatlas_world* world, double aspect,
                                              voxatlas_camera* camera);
voxatlas_status voxatlas_world_id_of(const voxatlas_world* world, const char* state, uint16_t* id);
/* The text lasts as long as the world. */
voxatlas_status voxatlas_world_state_of(const voxatlas_world* world, uint16_t id, const char** state);

voxatlas_status voxatlas_world_block(const voxatlas_world* world, voxatlas_ivec3 position, uint16_t* id);
/* x runs fastest, then y, then z. */
voxatlas_status voxatlas_world_read_blocks(const voxatlas_world* world, voxatlas_box box, uint16_t* ids,
                                           size_t count);
voxatlas_status voxatlas_world_set_block(voxatlas_world* world, voxatlas_ivec3 position, uint16_t id);
voxatlas_status voxatlas_world_fill(voxatlas_world* world, voxatlas_box box, uint16_t id);
/* `ids` are the 32 x 32 x 32 from `key` x 32 on, in that same order. */
voxatlas_status voxatlas_world_set_chunk(voxatlas_world* world, voxatlas_ivec3 key, const uint16_t* ids);
voxatlas_status voxatlas_world_set_blocks(voxatlas_world* world, voxatlas_ivec3 corner,
                                          const voxatlas_volume* volume);

voxatlas_status voxatlas_world_cast_ray(const voxatlas_world* world, voxatlas_dvec3 from,
                                        voxatlas_dvec3 direction, double reach, voxatlas_ray_hit* hit);
voxatlas_status voxatlas_world_collides(const voxatlas_world* world, voxatlas_cuboid body, bool* collides);
/* How much of `motion` the body can make, sliding along walls. */
voxatlas_status voxatlas_world_sweep(const voxatlas_world* world, voxatlas_cuboid body, voxatlas_dvec3 motion,
                                     voxatlas_dvec3* allowed);

/* ---- Drawing (gl::WorldView and gl::render) ---- */

typedef struct voxatlas_view_options {
    double distance;   /* In blocks; negative for what suits the world. */
    double lod_pixels; /* 0 is full detail everywhere; negative for what suits the world. */
    int32_t threads;   /* 0 is one for each core; negative for none, so that updates do the work. */
    bool still;        /* For pictures and not for play. */
} voxatlas_view_options;

typedef struct voxatlas_frame {
    int32_t width, height;
    double time_of_day; /* Hours. */
    double seconds;     /* How long water and clouds have run. */
    float brightness;   /* From 0 to 1: how much is seen where no light reaches. */
    bool wait;          /* For every chunk in view. */
    int32_t shadows;    /* 1 or 0; negative for what suits the driver. */
    bool has_background;
    uint8_t background[4];               /* RGBA, in place of the sky. */
    int32_t lowest_layer, highest_layer; /* The layers outside them are drawn as air. */
} voxatlas_frame;

/* 1280 x 720, at ten in the morning, with every layer. */
voxatlas_frame voxatlas_default_frame(void);

/* One whole picture, with no display. `pack`, `camera`, `options` and `frame` may be NULL. */
voxatlas_status voxatlas_render(const voxatlas_world* world, const voxatlas_pack* pack,
                                const voxatlas_camera* camera, const voxatlas_view_options* options,
                                const voxatlas_frame* frame, voxatlas_image** image);

typedef struct voxatlas_view voxatlas_view;
typedef void (*voxatlas_gl_function)(void);
/* glfwGetProcAddress or the like. */
typedef voxatlas_gl_function (*voxatlas_get_proc_address)(const char* name);

/* Draws into your OpenGL 3.3 context, which must be current whenever the view is used or freed.
 * `pack` and `options` may be NULL. */
voxatlas_status voxatlas_view_create(voxatlas_get_proc_address get_proc_address, const voxatlas_world* world,
                                     const voxatlas_pack* pack, const voxatlas_view_options* options,
                                     voxatlas_view** view);
/* Clears the bound framebuffer, which needs 24 bits of depth, and draws into it. */
voxatlas_status voxatlas_view_draw(voxatlas_view* view, const voxatlas_camera* camera,
                                   const voxatlas_frame* frame);
/* The loading of a draw, without the drawing. `missing` is how many columns of chunks have yet to come. */
voxatlas_status voxatlas_view_update(voxatlas_view* view, const voxatlas_camera* camera,
                                     const voxatlas_frame* frame, size_t* missing);
/* A whole picture, in a framebuffer of its own. */
voxatlas_status voxatlas_view_draw_image(voxatlas_view* view, const voxatlas_camera* camera,
                                         const voxatlas_frame* frame, voxatlas_image** image);
/* Of the last draw: 16 floats by column, from positions relative to its camera; and whether it had all
 * chunks. */
voxatlas_status voxatlas_view_last_draw(const voxatlas_view* view, float* view_projection, bool* is_complete);
/* If `pack` is NULL: the world's own colours, or else the built-in pack. */
voxatlas_status voxatlas_view_set_pack(voxatlas_view* view, const voxatlas_pack* pack);
void voxatlas_view_free(voxatlas_view* view);

/* ---- Sprite libraries (SpriteLibrary and SpriteWriter) ---- */

/* A frame is stored trimmed. Drawn at p + (x, y), it looks as the whole frame would at p. */
typedef struct voxatlas_sprite_data {
    const char* name;
    voxatlas_pixels pixels; /* 0 x 0 for an empty frame. */
    int32_t x, y;
    int32_t frame_width, frame_height;
    bool has_pivot;
    float pivot[2];
} voxatlas_sprite_data;

typedef struct voxatlas_animation_data {
    const char* name;
    size_t steps;
    const size_t* frames;         /* For each step. */
    const uint32_t* durations_ms; /* For each step. */
    uint32_t plays;               /* 0 loops for ever. */
} voxatlas_animation_data;

typedef struct voxatlas_library voxatlas_library;
typedef struct voxatlas_sprite voxatlas_sprite;
typedef struct voxatlas_animation voxatlas_animation;
typedef struct voxatlas_library_writer voxatlas_library_writer;

/* Any thread may use a library. `warn` may be NULL. */
voxatlas_status voxatlas_library_open(const char* path, const voxatlas_warn* warn,
                                      voxatlas_library** library);
voxatlas_status voxatlas_library_size(const voxatlas_library* library, size_t* frames, size_t* animations);
voxatlas_status voxatlas_library_find(const voxatlas_library* library, const char* name, bool* found,
                                      size_t* index);
void voxatlas_library_free(voxatlas_library* library);

/* Decodes one frame. What `data` points to lasts until the sprite is freed. */
voxatlas_status voxatlas_sprite_read(const voxatlas_library* library, size_t index, voxatlas_sprite** sprite,
                                     voxatlas_sprite_data* data);
void voxatlas_sprite_free(voxatlas_sprite* sprite);

/* The same for an animation. */
voxatlas_status voxatlas_animation_read(const voxatlas_library* library, size_t number,
                                        voxatlas_animation** animation, voxatlas_animation_data* data);
voxatlas_status voxatlas_animation_frame_at(const voxatlas_animation* animation, double seconds,
                                            size_t* frame);
void voxatlas_animation_free(voxatlas_animation* animation);

/* Nothing shows in the file until a commit. A writer is for one thread at a time. */
voxatlas_status voxatlas_library_writer_create(const char* path, voxatlas_library_writer** writer);
voxatlas_status voxatlas_library_writer_open(const char* path, const voxatlas_warn* warn,
                                             voxatlas_library_writer** writer);
/* `name`, the two floats of `pivot`, and `index` may be NULL. */
voxatlas_status voxatlas_library_writer_add(voxatlas_library_writer* writer, voxatlas_pixels picture,
                                            const char* name, const float* pivot, size_t* index);
voxatlas_status voxatlas_library_writer_replace(voxatlas_library_writer* writer, size_t index,
                                                voxatlas_pixels picture);
voxatlas_status voxatlas_library_writer_remove(voxatlas_library_writer* writer, size_t index);
voxatlas_status voxatlas_library_writer_set_animation(voxatlas_library_writer* writer,
                                                      const voxatlas_animation_data* animation);
voxatlas_status voxatlas_library_writer_remove_animation(voxatlas_library_writer* writer, const char* name);
voxatlas_status voxatlas_library_writer_commit(voxatlas_library_writer* writer);
void voxatlas_library_writer_free(voxatlas_library_writer* writer);

#ifdef __cplusplus
}
#endif

#endif
