// Whole pictures, against those in tests/files. After a change to the look, set VOXATLAS_NEW_GOLDENS=1 to
// write them again, look at them, and say why in the commit.

#include <gtest/gtest.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "support/graphics.hpp"
#include "support/house.hpp"
#include "support/images.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/gl/world_renderer.hpp"
#include "voxatlas/gl/world_view.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::test {
namespace {

class Golden : public testing::Test {
protected:
    void expect_picture(const std::string& name, const Camera& camera, double distance) {
        const gl::Offscreen target(shared_context(), frame_.size, 4);
        gl::WorldView view(shared_context(), VoxelWorld::terrain(seed_), TexturePack::builtin(),
                           {.distance = distance, .lod_pixels = 0});
        for (const glm::ivec3 place : torches_) view.set_block(place, "torch");
        view.draw(camera, frame_);
        expect_golden(name, target.read());
    }

    static void expect_golden(const std::string& name, const Image& picture) {
        const std::string path = VOXATLAS_TEST_FILES "/golden_" + name + ".png";
        if (std::getenv("VOXATLAS_NEW_GOLDENS") != nullptr) write_png(path, picture);
        // Drivers round edges and mip levels differently.
        EXPECT_LT(share_of_unlike_pixels(picture, read_image(path), 12), 0.02);
    }

    std::uint64_t seed_ = 1;
    std::vector<glm::ivec3> torches_;
    gl::FrameOptions frame_{.size = {480, 270}, .wait = true, .shadows = false};
};

TEST_F(Golden, Day) { expect_picture("day", {{-448.5, 83, -451.5}, 22.5, -9}, 200); }

TEST_F(Golden, Dusk) {
    seed_ = 2;
    frame_.time_of_day = 17.2;
    expect_picture("dusk", {{-27.5, 70, -1448.5}, 265, -5}, 160);
}

TEST_F(Golden, MorningShadows) {
    frame_.shadows = true;
    frame_.time_of_day = 8;
    expect_picture("morning_shadows", {{-448.5, 90, -451.5}, 22.5, -30}, 128);
}

TEST_F(Golden, DuskShadows) {
    frame_.shadows = true;
    frame_.time_of_day = 16.8;
    expect_picture("dusk_shadows", {{-448.5, 90, -451.5}, 22.5, -30}, 128);
}

TEST_F(Golden, TorchLitCave) {
    torches_ = {{-368, 11, -442}, {-359, 13, -445}, {-362, 11, -440}, {-370, 11, -432}};
    expect_picture("cave", {{-363.5, 14.5, -431.5}, 350, -8}, 96);
}

TEST_F(Golden, UnderWater) { expect_picture("water", {{-739.5, 59.5, -611.5}, 0, 8}, 96); }

// Peeled after it was meshed whole, as in the window.
TEST_F(Golden, PeeledHouse) {
    const auto world = std::make_shared<World>(furnished_house());
    const Camera camera{.position = {17.5, 19, 19}, .yaw = 322, .pitch = -51, .fov = 40};
    const gl::Offscreen target(shared_context(), frame_.size, 4);
    gl::WorldRenderer renderer(shared_context(), world, std::make_shared<const Theme>(builtin_theme()));
    renderer.settle(camera, frame_.size);
    renderer.set_layers({.high = 3});
    renderer.settle(camera, frame_.size);
    renderer.draw(camera, {.size = frame_.size, .shadows = true});
    expect_golden("peeled", target.read());
}

}  // namespace
}  // namespace voxatlas::test
