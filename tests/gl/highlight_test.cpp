#include <gtest/gtest.h>

#include "support/sources.hpp"
#include "support/stage.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::test {
namespace {

TEST(Highlight, BrightensTheChosenBlocksAndDimsTheOthersInEveryPass) {
    const auto build = build_of({{{{0, 0, 0}, {1, 1, 1}}, "stone"},
                                 {{{1, 0, 0}, {2, 1, 1}}, "stone_slab"},
                                 {{{2, 0, 0}, {3, 1, 1}}, "ice"}});
    Stage stage;
    stage.show(build);
    const Camera camera = camera_facing(Face::south, build->bounds().value());
    gl::DrawOptions options{.size = {48, 16}, .unlit = true, .background = Rgba{0, 0, 0, 255}};
    const Image plain = stage.draw(builtin_theme(), camera, options);
    for (int chosen = 0; chosen < 3; ++chosen) {
        options.highlighted = {build->get({chosen, 0, 0})};
        const Image marked = stage.draw(camera, options);
        for (int x = 0; x < 3; ++x)
            EXPECT_EQ(marked.at(16 * x + 8, 12).r > plain.at(16 * x + 8, 12).r, x == chosen) << chosen << x;
    }
    options.highlighted.clear();
    EXPECT_TRUE(stage.draw(camera, options) == plain);
}

}  // namespace
}  // namespace voxatlas::test
