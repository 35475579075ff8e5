#include "voxatlas/atlas/uv_table.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <random>
#include <span>
#include <string>
#include <vector>

namespace voxatlas::test {
namespace {

class UvTableForm : public testing::TestWithParam<Isa> {};

TEST_P(UvTableForm, EqualsTheCornerFunctionBitForBit) {
    if (!is_supported(GetParam())) GTEST_SKIP() << "this CPU lacks " << name_of(GetParam());
    std::mt19937 random(1);
    for (const Grid grid : {Grid{16, 16}, {1, 1}, {7, 13}, {256, 256}}) {
        const UvTable table(grid);
        for (const int count : {0, 1, 2, 3, 7, 8, 9, 3001}) {
            std::vector<std::uint16_t> tiles(count);
            for (std::uint16_t& tile : tiles) tile = random() % grid.tiles();
            std::vector<FaceUvs> faces(count + 1);
            table.fill(tiles, std::span(faces).first(count), GetParam());
            for (int i = 0; i < 4 * count; ++i) {
                const glm::vec2 expected =
                    convert_to_uv(i % 4, from_bottom(tile_at(tiles[i / 4], grid), grid), grid);
                ASSERT_EQ(std::bit_cast<std::uint64_t>(faces[i / 4].corners[i % 4]),
                          std::bit_cast<std::uint64_t>(expected));
            }
            EXPECT_EQ(faces.back(), FaceUvs{}) << "it wrote past the end";
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Isas, UvTableForm, testing::ValuesIn(kIsas),
                         [](const auto& instance) { return std::string(name_of(instance.param)); });

}  // namespace
}  // namespace voxatlas::test
