#include "voxatlas/atlas/atlas_plan.hpp"

#include <gtest/gtest.h>

#include <random>
#include <vector>

namespace voxatlas::test {
namespace {

TEST(AtlasPlan, GivesEachTextureTexelsOfItsOwnOutsideTheTakenTiles) {
    std::mt19937 random(1);
    std::vector<glm::ivec2> sizes(300);
    for (glm::ivec2& size : sizes) size = {1 + random() % 40, 4 << random() % 4};
    Atlas atlas{Image(32, 32, kWhite), {2, 2}};
    const AtlasPlan plan = plan_atlas({16, 16}, atlas.grid, sizes).value();
    make_room(atlas, plan);
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        const AtlasArea& area = plan.areas[index];
        ASSERT_EQ(size_of(atlas, area), sizes[index]);
        ASSERT_EQ(area.x % sizes[index].x + area.y % sizes[index].y, 0);
        ASSERT_TRUE(is_blank(atlas.pixels_of(area))) << index;
        atlas.set_pixels(area, Image(1, 1, kWhite));
    }
}

TEST(AtlasPlan, GrowsWiderOnlyWhenItMustAndRefusesWhatCannotFit) {
    const auto plan_for = [](int tiles) {
        return plan_atlas({512, 512}, kEmptyGrid, std::vector(tiles, glm::ivec2(512)));
    };
    EXPECT_EQ(plan_for(512).value().grid, (Grid{16, 32}));
    EXPECT_EQ(plan_for(513).value().grid, (Grid{32, 17}));
    EXPECT_TRUE(plan_for(1024));
    EXPECT_FALSE(plan_for(1025));
}

}  // namespace
}  // namespace voxatlas::test
