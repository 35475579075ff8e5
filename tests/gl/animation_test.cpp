#include <gtest/gtest.h>

#include <memory>

#include "support/graphics.hpp"
#include "support/images.hpp"
#include "support/sources.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/gl/renderer.hpp"
#include "voxatlas/scene/scene.hpp"

namespace voxatlas::test {
namespace {

TEST(AnimatedTiles, ChangeWithoutAnotherUploadOfTheAtlas) {
    const Image first = gradient_image(8, 8), second = turned_clockwise(first);
    auto theme = std::make_shared<Theme>(Theme{.atlas = {Image(24, 16), {3, 2}}});
    theme->texture_map["stone"].fill({.tile = {2, 1}});
    theme->set_art({2, 1}, Animation::in_order({first, second}, 10));

    const gl::Offscreen target(shared_context(), {8, 8});
    gl::Renderer renderer(shared_context());
    renderer.set_theme(theme);
    Scene scene(std::make_shared<World>(build_of({{{{0, 0, 0}, {1, 1, 1}}, "stone"}})), {});
    scene.settle({0, 0, 0}, [&](const ColumnMesh& mesh) { renderer.set_mesh(mesh); });
    for (const double seconds : {0.0, 0.6, 1.1}) {
        renderer.draw({.position = {0.5, 0.5, 3}, .ortho_height = 1}, scene.world().blocks(),
                      {.size = {8, 8}, .unlit = true, .seconds = seconds});
        EXPECT_EQ(target.read(), seconds == 0.6 ? second : first) << seconds;
    }
    EXPECT_EQ(renderer.stats().atlas_uploads, 1);
}

}  // namespace
}  // namespace voxatlas::test
