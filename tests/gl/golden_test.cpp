// Whole pictures, against those in tests/files. After a change to the look, set VOXATLAS_NEW_GOLDENS=1 to
// write them again, look at them, and say why in the commit.

#include <gtest/gtest.h>

#include <cstdlib>
#include <memory>
#include <random>
#include <string>

#include "support/graphics.hpp"
#include "support/images.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/gl/renderer.hpp"
#include "voxatlas/packs/load_theme.hpp"
#include "voxatlas/scene/scene.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas::test {
namespace {

class Golden : public testing::Test {
protected:
    void expect_picture(const std::string& name, const Camera& camera, gl::DrawOptions options,
                        double distance) {
        options.size = {480, 270};
        options.fog_distance = distance;
        const gl::Offscreen target(shared_context(), options.size, 4);
        gl::Renderer renderer(shared_context());
        renderer.set_theme(std::make_shared<Theme>(builtin_theme()));
        Scene(world_, {.distance = distance}).settle(camera.position, [&](const ColumnMesh& mesh) {
            renderer.set_mesh(mesh);
        });
        renderer.draw(camera, world_->blocks(), options);

        const std::string path = VOXATLAS_TEST_FILES "/golden_" + name + ".png";
        if (std::getenv("VOXATLAS_NEW_GOLDENS") != nullptr) write_png(path, target.read());
        // Drivers round edges and mip levels differently.
        EXPECT_LT(share_of_unlike_pixels(target.read(), read_image(path), 12), 0.02);
    }

    std::shared_ptr<World> world_ = std::make_shared<World>(std::make_shared<Terrain>(1));
};

TEST_F(Golden, Day) { expect_picture("day", {{-448.5, 83, -451.5}, 22.5, -9}, {}, 200); }

TEST_F(Golden, Dusk) {
    world_ = std::make_shared<World>(std::make_shared<Terrain>(2));
    expect_picture("dusk", {{-27.5, 70, -1448.5}, 265, -5}, {.time_of_day = 17.2}, 160);
}

TEST_F(Golden, TorchLitCave) {
    for (const glm::ivec3 place : {glm::ivec3(-368, 11, -442), glm::ivec3(-359, 13, -445),
                                   glm::ivec3(-362, 11, -440), glm::ivec3(-370, 11, -432)})
        world_->set_block(place, world_->blocks().intern("torch"));
    expect_picture("cave", {{-363.5, 14.5, -431.5}, 350, -8}, {}, 96);
}

TEST_F(Golden, UnderWater) {
    expect_picture("water", {{-739.5, 59.5, -611.5}, 0, 8}, {.underwater = true}, 96);
}

}  // namespace
}  // namespace voxatlas::test
