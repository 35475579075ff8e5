#include "voxatlas/voxatlas.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <string>
#include <thread>
#include <vector>

#include "support/graphics.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/gl/offscreen.hpp"

namespace voxatlas::test {
namespace {

using testing::HasSubstr;

#define EXPECT_OK(call) EXPECT_EQ(call, VOXATLAS_OK) << voxatlas_last_error()

template <class Handle, void (*Free)(Handle*)>
struct Owned {
    Owned() = default;
    Owned(const Owned&) = delete;
    ~Owned() { Free(handle); }

    Handle* handle = nullptr;
};
using OwnedWorld = Owned<voxatlas_world, voxatlas_world_free>;

constexpr std::array<std::uint8_t, 8> kRedAndGreen{255, 0, 0, 255, 0, 255, 0, 255};

class FromC : public testing::Test {
protected:
    FromC() {
        const voxatlas_block_box post{{4, 0, 4}, {12, 8, 12}};
        std::array<voxatlas_block_type, 2> types{
            {{.name = "c:rock"}, {.name = "c:post", .boxes = &post, .box_count = 1}}};
        for (voxatlas_block_type& type : types) std::ranges::fill(type.tiles, voxatlas_tile{2, 1});
        const voxatlas_blocks_desc desc{.types = types.data(), .type_count = 2, .columns = 2, .rows = 1};
        EXPECT_OK(voxatlas_blocks_create(&desc, &blocks_.handle));
        EXPECT_OK(voxatlas_world_empty(blocks_.handle, &world_.handle));
    }

    Owned<voxatlas_blocks, voxatlas_blocks_free> blocks_;
    OwnedWorld world_;
    TempFolder folder_;
};

TEST_F(FromC, AFailureIsACodeAndAMessageOfItsThread) {
    voxatlas_world* none = nullptr;
    EXPECT_EQ(voxatlas_world_open((folder_ / "gone.vox").c_str(), nullptr, &none), VOXATLAS_ERROR);
    EXPECT_EQ(none, nullptr);
    std::thread([] {
        EXPECT_EQ(voxatlas_world_set_block(nullptr, {}, 0), VOXATLAS_NULL_ARGUMENT);
        EXPECT_STREQ(voxatlas_last_error(), "world is NULL");
    }).join();
    EXPECT_THAT(voxatlas_last_error(), HasSubstr("gone.vox"));
    EXPECT_EQ(voxatlas_write_png((folder_ / "a.png").c_str(), {kRedAndGreen.data(), -1, 1}), VOXATLAS_ERROR);
    EXPECT_EQ(voxatlas_version(), std::to_string(VOXATLAS_VERSION_MAJOR) + '.' +
                                      std::to_string(VOXATLAS_VERSION_MINOR) + '.' +
                                      std::to_string(VOXATLAS_VERSION_PATCH));
}

TEST_F(FromC, MeshesChunksWithTheirNeighbours) {
    Owned<voxatlas_mesher, voxatlas_mesher_free> mesher;
    Owned<voxatlas_chunk, voxatlas_chunk_free> chunk;
    const std::array<std::uint8_t, 3> layers{1, 1, 2};
    const voxatlas_volume volume{layers.data(), {32, 3, 1}, {0, 1, 0}, 1};
    EXPECT_OK(voxatlas_mesher_create(blocks_.handle, nullptr, &mesher.handle));
    EXPECT_OK(voxatlas_chunk_create(mesher.handle, &volume, {}, &chunk.handle));
    const auto eastward = [](void* self, voxatlas_ivec3 offset) {
        return offset.x == 1 && offset.y == 0 && offset.z == 0 ? static_cast<const voxatlas_chunk*>(self)
                                                               : nullptr;
    };
    std::array<voxatlas_pass_mesh, 3> passes{};
    EXPECT_OK(voxatlas_mesher_mesh(mesher.handle, chunk.handle, eastward, chunk.handle, passes.data()));
    EXPECT_THAT(passes[0].face_starts, testing::ElementsAre(0, 0, 1, 2, 3, 4, 5));
    EXPECT_EQ(passes[0].shape_faces, 32U * 5);

    std::vector<voxatlas_vertex> vertices(32 * 5 * 4);
    std::size_t count = 0;
    EXPECT_EQ(
        voxatlas_mesher_write_vertices(mesher.handle, 0, false, vertices.data(), vertices.size(), &count),
        VOXATLAS_ERROR);
    EXPECT_EQ(
        voxatlas_mesher_write_vertices(mesher.handle, 3, true, vertices.data(), vertices.size(), &count),
        VOXATLAS_ERROR);
    EXPECT_OK(
        voxatlas_mesher_write_vertices(mesher.handle, 0, true, vertices.data(), vertices.size(), &count));
    EXPECT_EQ(count, vertices.size());
    EXPECT_EQ(vertices.back().tile, 1);

    const std::uint16_t* tiles = nullptr;
    EXPECT_OK(voxatlas_mesher_tile_table(mesher.handle, &tiles, &count));
    ASSERT_EQ(count, 18U);
    EXPECT_EQ(tiles[6], 1);
    const char* glsl = nullptr;
    EXPECT_OK(voxatlas_quad_glsl(&glsl));
    EXPECT_THAT(glsl, HasSubstr("unpack_quad"));
}

TEST_F(FromC, GeneratesEditsAndSavesAWorld) {
    const auto floor = [](void* /*user*/, const voxatlas_column* column) {
        std::fill_n(column->ids, 32 * 32, 1);
        return column->corner_x < 1000;
    };
    const voxatlas_generator generator{floor, nullptr, 0, 4};
    OwnedWorld land;
    EXPECT_OK(voxatlas_world_generate(blocks_.handle, &generator, &land.handle));
    std::uint16_t id = 0;
    EXPECT_EQ(voxatlas_world_block(land.handle, {2048, 0, 0}, &id), VOXATLAS_ERROR);
    EXPECT_THAT(voxatlas_last_error(), HasSubstr("generator failed at x = 2048"));
    EXPECT_OK(voxatlas_world_id_of(land.handle, "c:post", &id));
    EXPECT_OK(voxatlas_world_set_block(land.handle, {0, 1, 0}, id));
    EXPECT_OK(voxatlas_world_save(land.handle, (folder_ / "a.voxatlas").c_str(), nullptr));

    OwnedWorld again;
    const voxatlas_open_options options{blocks_.handle, &generator};
    EXPECT_OK(voxatlas_world_open((folder_ / "a.voxatlas").c_str(), &options, &again.handle));
    std::array<std::uint16_t, 4> ids{};
    EXPECT_OK(voxatlas_world_read_blocks(again.handle, {{-1, 0, 0}, {1, 2, 1}}, ids.data(), ids.size()));
    EXPECT_THAT(ids, testing::ElementsAre(1, 1, 0, 2));
    voxatlas_ray_hit hit{};
    EXPECT_OK(voxatlas_world_cast_ray(again.handle, {0.5, 9, 0.5}, {0, -1, 0}, 20, &hit));
    EXPECT_TRUE(hit.found && hit.face == VOXATLAS_TOP && hit.point.y == 1.5);
    voxatlas_dvec3 allowed{};
    EXPECT_OK(voxatlas_world_sweep(again.handle, {{5, 3, 5}, {6, 4, 6}}, {0, -9, 0}, &allowed));
    EXPECT_EQ(allowed.y, -2);
}

TEST_F(FromC, DrawsWithNoDisplayAndIntoTheCallersContext) {
    Owned<voxatlas_pack, voxatlas_pack_free> pack;
    Owned<voxatlas_image, voxatlas_image_free> image;
    EXPECT_OK(voxatlas_world_fill(world_.handle, {{0, 0, 0}, {3, 3, 3}}, 1));
    EXPECT_OK(voxatlas_pack_from_atlas({kRedAndGreen.data(), 2, 1}, blocks_.handle, &pack.handle));
    voxatlas_frame frame = voxatlas_default_frame();
    frame.width = frame.height = 16;
    frame.wait = true;
    EXPECT_OK(voxatlas_render(world_.handle, pack.handle, nullptr, nullptr, &frame, &image.handle));
    voxatlas_pixels pixels{};
    EXPECT_OK(voxatlas_image_pixels(image.handle, &pixels));
    ASSERT_EQ(pixels.height, 16);
    const std::uint8_t* middle = pixels.rgba + 4 * (8 * 16 + 8);
    EXPECT_GT(middle[1], 4 * middle[0]);

    const gl::Offscreen target(shared_context(), {16, 16});
    Owned<voxatlas_view, voxatlas_view_free> view;
    voxatlas_camera camera{};
    EXPECT_OK(voxatlas_world_opening_camera(world_.handle, 1, &camera));
    EXPECT_OK(voxatlas_view_create(eglGetProcAddress, world_.handle, pack.handle, nullptr, &view.handle));
    EXPECT_OK(voxatlas_view_draw(view.handle, &camera, &frame));
    EXPECT_GT(target.read().at(8, 8).g, 4 * target.read().at(8, 8).r);
}

TEST_F(FromC, WritesAndReadsASpriteLibrary) {
    const std::string path = folder_ / "a.lib";
    Owned<voxatlas_library_writer, voxatlas_library_writer_free> writer;
    const std::array<std::size_t, 2> frames{1, 0};
    const std::array<std::uint32_t, 2> durations{100, 50};
    const voxatlas_animation_data blink{"blink", 2, frames.data(), durations.data()};
    const std::array pivot{1.0F, 2.0F};
    EXPECT_OK(voxatlas_library_writer_create(path.c_str(), &writer.handle));
    EXPECT_OK(
        voxatlas_library_writer_add(writer.handle, {kRedAndGreen.data(), 1, 1}, nullptr, nullptr, nullptr));
    EXPECT_OK(voxatlas_library_writer_add(writer.handle, {kRedAndGreen.data(), 1, 2}, "tall", pivot.data(),
                                          nullptr));
    EXPECT_OK(voxatlas_library_writer_set_animation(writer.handle, &blink));
    EXPECT_OK(voxatlas_library_writer_commit(writer.handle));

    Owned<voxatlas_library, voxatlas_library_free> library;
    Owned<voxatlas_sprite, voxatlas_sprite_free> sprite;
    Owned<voxatlas_animation, voxatlas_animation_free> animation;
    bool found = false;
    std::size_t index = 0;
    voxatlas_sprite_data data{};
    EXPECT_OK(voxatlas_library_open(path.c_str(), nullptr, &library.handle));
    EXPECT_OK(voxatlas_library_find(library.handle, "tall", &found, &index));
    EXPECT_EQ(voxatlas_sprite_read(library.handle, 2, &sprite.handle, &data), VOXATLAS_ERROR);
    EXPECT_OK(voxatlas_sprite_read(library.handle, index, &sprite.handle, &data));
    ASSERT_EQ(data.pixels.height, 2);
    EXPECT_TRUE(std::equal(kRedAndGreen.begin(), kRedAndGreen.end(), data.pixels.rgba));
    EXPECT_EQ(data.pivot[1], 2);

    voxatlas_animation_data read{};
    EXPECT_OK(voxatlas_animation_read(library.handle, 0, &animation.handle, &read));
    EXPECT_STREQ(read.name, "blink");
    EXPECT_OK(voxatlas_animation_frame_at(animation.handle, 0.12, &index));
    EXPECT_EQ(index, 0U);
}

TEST_F(FromC, ListsMaterialsAndOrbits) {
    EXPECT_OK(voxatlas_world_fill(world_.handle, {{0, 0, 0}, {5, 2, 1}}, 1));
    std::vector<std::string> rows;
    const voxatlas_take_material take = [](void* user, const voxatlas_material* material) {
        static_cast<decltype(rows)*>(user)->push_back(std::to_string(material->count) + ' ' + material->item);
    };
    EXPECT_OK(voxatlas_world_materials(world_.handle, nullptr, take, &rows));
    EXPECT_THAT(rows, testing::ElementsAre("10 c:rock"));

    voxatlas_camera camera{.position = {0, 0, 10}, .fov = 70};
    double distance = 10;
    const voxatlas_gesture gesture{.notches = 2};
    EXPECT_OK(voxatlas_camera_orbit(&camera, &distance, &gesture));
    EXPECT_LT(distance, 9);
    EXPECT_DOUBLE_EQ(camera.position.z, distance);
}

}  // namespace
}  // namespace voxatlas::test
