#include "voxatlas/scene/column_mesher.hpp"

#include <gtest/gtest.h>

#include "support/plain_columns.hpp"
#include "support/plain_light.hpp"
#include "support/sources.hpp"
#include "voxatlas/mesh/detail/quad_bits.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas::test {
namespace {

TEST(AirRegions, EqualAPlainFlood) {
    EXPECT_EQ(difference_from_plain_regions(Terrain(1).load({0, 0})), "");
    EXPECT_EQ(difference_from_plain_regions(random_cave(1)->load({1, 1})), "");
    for (unsigned seed = 1; seed <= 3; ++seed)
        EXPECT_EQ(difference_from_plain_regions(random_clutter(seed)->load({0, 0})), "") << seed;
}

TEST(AirRegions, CarryOnThroughAGapBetweenChunks) {
    for (const char* hatch : {"stone", "glass"}) {
        const auto tower = build_of({{{{0, 0, 0}, {32, 1, 32}}, "stone"},
                                     {{{0, 20, 0}, {31, 21, 32}}, "stone"},
                                     {{{0, 100, 0}, {32, 101, 32}}, "stone"},
                                     {{{5, 100, 5}, {6, 101, 6}}, hatch}});
        EXPECT_EQ(difference_from_plain_regions(tower->load({0, 0})), "") << hatch;
    }
}

TEST(ColumnMesher, PutsEachQuadInItsGroupAndBox) {
    ColumnMesher mesher({}, true);
    for (const auto& build : {random_cave(2), random_clutter(1)}) {
        World world(build);
        StyledWorld styled(world);
        for (const ColumnKey key : {ColumnKey(0, 0), ColumnKey(1, 1)})
            EXPECT_EQ(difference_from_plain_layout(mesher.mesh(styled, key), world.surroundings(key)), "");
    }
}

TEST(ColumnMesher, LightsAColumnThatIsTallerThanOneFlood) {
    constexpr int kHeight = (LightField::kMostChunks + 3) * kChunkSide;
    constexpr int kLampY = LightField::kMostChunks * kChunkSide - 2;
    World world(build_of({{{{0, 0, 0}, {3, kHeight, 3}}, "stone"},
                          {{{1, 1, 1}, {2, kHeight - 1, 2}}, "glass"},
                          {{{1, kLampY, 1}, {2, kLampY + 1, 2}}, "glowstone"}}));
    StyledWorld styled(world);
    int lit_walls = 0;
    for (const ChunkMesh& chunk : ColumnMesher({}, true).mesh(styled, {0, 0}).chunks) {
        for (const Quad& quad : chunk.cubes) {
            const glm::ivec3 position = quad.position();
            if (quad.face() != Face::east || position.x != 0) continue;
            const int distance = std::abs(chunk.layout.y * kChunkSide + position.y - kLampY);
            const Light light = Light::unpack(detail::QuadBits::light(quad).front);
            EXPECT_EQ(light, (Light{0, std::max(kFullLight - distance, 0)})) << distance;
            lit_walls += int{light.lamp > 0};
        }
    }
    EXPECT_EQ(lit_walls, 2 * (kFullLight - 1));
}

}  // namespace
}  // namespace voxatlas::test
