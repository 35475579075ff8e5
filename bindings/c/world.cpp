#include <optional>
#include <string>

#include "boundary.hpp"
#include "voxatlas/scene/orbit.hpp"

using namespace voxatlas;
using namespace voxatlas::c;

namespace {

const VoxelWorld& world_of(const voxatlas_world* world) { return required(world, "world")->world; }
VoxelWorld& world_of(voxatlas_world* world) { return required(world, "world")->world; }

std::optional<BlockSet> optional_blocks(const voxatlas_blocks* blocks) {
    return blocks != nullptr ? std::optional(blocks->set) : std::nullopt;
}

voxatlas_camera c_camera_of(const Camera& camera) {
    return {to_c(camera.position), camera.yaw, camera.pitch, camera.fov, camera.ortho_height.value_or(0)};
}

Cuboid cuboid_of(const voxatlas_cuboid& body) { return {from_c(body.low), from_c(body.high)}; }

Generator generator_of(const voxatlas_generator& given) {
    required(given.fill, "fill");
    const auto fill = [given](const GeneratedColumn& column) {
        const voxatlas_column plain{column.corner.x, column.corner.y, column.step,
                                    column.bottom,   column.top,      column.ids.data()};
        if (given.fill(given.user, &plain)) return;
        throw Error("the generator failed at x = " + std::to_string(plain.corner_x) +
                    ", z = " + std::to_string(plain.corner_z));
    };
    return {fill, given.bottom, given.top};
}

}  // namespace

voxatlas_status voxatlas_camera_orbit(voxatlas_camera* camera, double* distance,
                                      const voxatlas_gesture* gesture) {
    return guarded([&] {
        required(distance, "distance");
        required(gesture, "gesture");
        Camera moved = from_c(*required(camera, "camera"));
        orbit_round(moved, *distance, {gesture->turn[0], gesture->turn[1]});
        pan_across(moved, *distance, {gesture->pan[0], gesture->pan[1]});
        *distance = zoom_toward(moved, *distance, gesture->notches);
        *camera = c_camera_of(moved);
    });
}

voxatlas_status voxatlas_is_world(const char* path, bool* is_world) {
    return guarded([&] { *required(is_world, "is_world") = VoxelWorld::is_world(required(path, "path")); });
}

voxatlas_status voxatlas_world_empty(const voxatlas_blocks* blocks, voxatlas_world** world) {
    return guarded([&] {
        required(world, "world");
        *world = new voxatlas_world{VoxelWorld::empty(optional_blocks(blocks))};
    });
}

voxatlas_status voxatlas_world_generate(const voxatlas_blocks* blocks, const voxatlas_generator* generator,
                                        voxatlas_world** world) {
    return guarded([&] {
        required(world, "world");
        *world = new voxatlas_world{VoxelWorld::generate(required(blocks, "blocks")->set,
                                                         generator_of(*required(generator, "generator")))};
    });
}

voxatlas_status voxatlas_world_terrain(uint64_t seed, voxatlas_world** world) {
    return guarded([&] {
        required(world, "world");
        *world = new voxatlas_world{VoxelWorld::terrain(seed)};
    });
}

voxatlas_status voxatlas_world_open(const char* path, const voxatlas_open_options* options,
                                    voxatlas_world** world) {
    return guarded([&] {
        required(world, "world");
        const voxatlas_open_options given = options != nullptr ? *options : voxatlas_open_options{};
        OpenWorldOptions chosen{.blocks = optional_blocks(given.blocks), .warn = from_c(given.warn)};
        if (given.generator != nullptr) chosen.generator = generator_of(*given.generator);
        if (given.dimension != nullptr) chosen.dimension = given.dimension;
        *world = new voxatlas_world{VoxelWorld::open(required(path, "path"), chosen)};
    });
}

voxatlas_status voxatlas_world_save(const voxatlas_world* world, const char* path,
                                    const voxatlas_save_options* options) {
    return guarded([&] {
        const voxatlas_save_options given = options != nullptr ? *options : voxatlas_save_options{};
        SaveWorldOptions chosen{.warn = from_c(given.warn)};
        if (given.bounds != nullptr) chosen.bounds = from_c(*given.bounds);
        if (given.camera != nullptr) chosen.camera = from_c(*given.camera);
        if (given.pack != nullptr) chosen.pack = given.pack->pack;
        world_of(world).save(required(path, "path"), chosen);
    });
}

void voxatlas_world_free(voxatlas_world* world) { delete world; }

voxatlas_status voxatlas_world_bounds(const voxatlas_world* world, bool* is_bounded, voxatlas_box* bounds) {
    return guarded([&] {
        required(bounds, "bounds");
        const std::optional<Box> box = world_of(world).bounds();
        *required(is_bounded, "is_bounded") = box.has_value();
        *bounds = box ? voxatlas_box{to_c(box->min), to_c(box->max)} : voxatlas_box{};
    });
}

voxatlas_status voxatlas_world_streams(const voxatlas_world* world, bool* streams) {
    return guarded([&] { *required(streams, "streams") = world_of(world).streams(); });
}

voxatlas_status voxatlas_world_materials(const voxatlas_world* world, const voxatlas_box* box,
                                         voxatlas_take_material take, void* user) {
    return guarded([&] {
        required(take, "take");
        const std::optional<Box> part = box != nullptr ? std::optional(from_c(*box)) : std::nullopt;
        for (const MaterialCount& material : world_of(world).materials(part)) {
            const voxatlas_material plain{material.item.c_str(), material.name.c_str(), material.count,
                                          material.stack_size};
            take(user, &plain);
        }
    });
}

voxatlas_status voxatlas_world_opening_camera(const voxatlas_world* world, double aspect,
                                              voxatlas_camera* camera) {
    return guarded(
        [&] { *required(camera, "camera") = c_camera_of(world_of(world).opening_camera(aspect)); });
}

voxatlas_status voxatlas_world_id_of(const voxatlas_world* world, const char* state, uint16_t* id) {
    return guarded([&] { *required(id, "id") = world_of(world).id_of(required(state, "state")); });
}

voxatlas_status voxatlas_world_state_of(const voxatlas_world* world, uint16_t id, const char** state) {
    return guarded([&] { *required(state, "state") = world_of(world).state_of(id).c_str(); });
}

voxatlas_status voxatlas_world_block(const voxatlas_world* world, voxatlas_ivec3 position, uint16_t* id) {
    return guarded([&] { *required(id, "id") = world_of(world).block(from_c(position)); });
}

voxatlas_status voxatlas_world_read_blocks(const voxatlas_world* world, voxatlas_box box, uint16_t* ids,
                                           size_t count) {
    return guarded([&] { world_of(world).read_blocks(from_c(box), array_of(ids, count, "ids")); });
}

voxatlas_status voxatlas_world_set_block(voxatlas_world* world, voxatlas_ivec3 position, uint16_t id) {
    return guarded([&] { world_of(world).set_block(from_c(position), id); });
}

voxatlas_status voxatlas_world_fill(voxatlas_world* world, voxatlas_box box, uint16_t id) {
    return guarded([&] { world_of(world).fill(from_c(box), id); });
}

voxatlas_status voxatlas_world_set_chunk(voxatlas_world* world, voxatlas_ivec3 key, const uint16_t* ids) {
    return guarded([&] { world_of(world).set_chunk(from_c(key), array_of(ids, kChunkCells, "ids")); });
}

voxatlas_status voxatlas_world_set_blocks(voxatlas_world* world, voxatlas_ivec3 corner,
                                          const voxatlas_volume* volume) {
    return guarded([&] { world_of(world).set_blocks(from_c(corner), from_c(*required(volume, "volume"))); });
}

voxatlas_status voxatlas_world_cast_ray(const voxatlas_world* world, voxatlas_dvec3 from,
                                        voxatlas_dvec3 direction, double reach, voxatlas_ray_hit* hit) {
    return guarded([&] {
        const std::optional<RayHit> found = world_of(world).cast_ray(from_c(from), from_c(direction), reach);
        *required(hit, "hit") = {};
        if (found)
            *hit = {true, found->block, index_of(found->face), to_c(found->position), to_c(found->point)};
    });
}

voxatlas_status voxatlas_world_collides(const voxatlas_world* world, voxatlas_cuboid body, bool* collides) {
    return guarded([&] { *required(collides, "collides") = world_of(world).collides(cuboid_of(body)); });
}

voxatlas_status voxatlas_world_sweep(const voxatlas_world* world, voxatlas_cuboid body, voxatlas_dvec3 motion,
                                     voxatlas_dvec3* allowed) {
    return guarded([&] {
        *required(allowed, "allowed") = to_c(world_of(world).sweep(cuboid_of(body), from_c(motion)));
    });
}
