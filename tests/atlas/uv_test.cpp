#include "voxatlas/atlas/uv.hpp"

#include <gtest/gtest.h>

#include "support/vectors.hpp"

namespace voxatlas::test {
namespace {

static_assert(convert_to_uv(0, {4, 2}).x == 3.0F / 16 && convert_to_uv(0, {4, 2}).y == 2.0F / 16);

TEST(CornerFunction, GivesTheFourCornersOfEveryTile) {
    for (int y = 1; y <= 16; ++y) {
        for (int x = 1; x <= 16; ++x) {
            EXPECT_EQ(convert_to_uv(0, {x, y}), glm::vec2(x - 1, y) / 16.0F);
            EXPECT_EQ(convert_to_uv(1, {x, y}), glm::vec2(x, y) / 16.0F);
            EXPECT_EQ(convert_to_uv(2, {x, y}), glm::vec2(x, y - 1) / 16.0F);
            EXPECT_EQ(convert_to_uv(3, {x, y}), glm::vec2(x - 1, y - 1) / 16.0F);
        }
    }
}

TEST(CornerFunction, GivesMinusOneForAnyOtherCorner) {
    for (const int corner : {-4, -1, 4, 256}) EXPECT_EQ(convert_to_uv(corner, {4, 2}), glm::vec2(-1));
}

TEST(CornerFunction, TakesOtherGrids) {
    EXPECT_EQ(convert_to_uv(0, {2, 3}, {4, 32}), glm::vec2(1.0F / 4, 3.0F / 32));
    EXPECT_EQ(convert_to_uv(1, {3, 7}, {3, 7}), glm::vec2(1));
    EXPECT_EQ(convert_to_uv(3, {2, 2}, {3, 7}), glm::vec2(1.0F / 3, 1.0F / 7));
}

TEST(Tiles, AreNamedFromTheTopLeft) {
    constexpr Grid kGrid{16, 8};
    EXPECT_EQ(convert_to_uv(0, from_bottom({1, 1}, kGrid), kGrid), glm::vec2(0, 1));
    EXPECT_EQ(from_bottom({3, 8}, kGrid), glm::ivec2(3, 1));
    EXPECT_EQ(tile_at(16, kGrid), (Tile{1, 2}));
    for (int index = 0; index < kGrid.tiles(); ++index)
        EXPECT_EQ(index_of(tile_at(index, kGrid), kGrid), index);
}

}  // namespace
}  // namespace voxatlas::test
