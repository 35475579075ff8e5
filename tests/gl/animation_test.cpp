#include <gtest/gtest.h>

#include <memory>

#include "support/graphics.hpp"
#include "support/images.hpp"
#include "support/sources.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/gl/world_renderer.hpp"

namespace voxatlas::test {
namespace {

TEST(AnimatedTiles, ChangeWithoutAnotherUploadOfTheAtlas) {
    const Image first = gradient_image(8, 8), second = turned_clockwise(first);
    auto theme = std::make_shared<Theme>(Theme{.atlas = {Image(24, 16), {3, 2}}});
    theme->texture_map["stone"].fill({.area = Tile{2, 1}});
    theme->set_art(Tile{2, 1}, Animation::in_order({first, second}, 10));

    const gl::Offscreen target(shared_context(), {8, 8});
    const auto block = std::make_shared<World>(build_of({{{{0, 0, 0}, {1, 1, 1}}, "stone"}}));
    const Camera camera{.position = {0.5, 0.5, 3}, .ortho_height = 1};
    gl::WorldRenderer renderer(shared_context(), block, theme);
    renderer.settle(camera, {8, 8});
    for (const double seconds : {0.0, 0.6, 1.1}) {
        renderer.draw(camera, {.size = {8, 8}, .unlit = true, .seconds = seconds});
        EXPECT_EQ(target.read(), seconds == 0.6 ? second : first) << seconds;
    }
    EXPECT_EQ(renderer.render_stats().atlas_uploads, 1);
}

}  // namespace
}  // namespace voxatlas::test
