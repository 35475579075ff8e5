#include <string_view>

#include "support/registry.hpp"
#include "voxatlas/blocks/registry.hpp"

#include <gmock/gmock.h>

namespace voxatlas::test {
namespace {

Block resolved(std::string_view state) { return shared_registry()->resolve(state); }

TEST(BlockRegistry, SaysHowABlockFillsItsCell) {
    EXPECT_EQ(resolved("minecraft:stone").fill, Fill::opaque);
    EXPECT_EQ(resolved("minecraft:oak_leaves[distance=3]").fill, Fill::leaves);
    EXPECT_EQ(resolved("glass").fill, Fill::glass);
    EXPECT_EQ(resolved("ice").fill, Fill::blended);
    EXPECT_EQ(resolved("water").fill, Fill::water);
    EXPECT_EQ(resolved("air").fill, Fill::none);
}

TEST(BlockRegistry, KeepsAnUnknownNameAndGivesItAStandIn) {
    const Block block = resolved("some_mod:gizmo[on=true]");
    EXPECT_FALSE(block.known);
    EXPECT_EQ(block.state, "some_mod:gizmo[on=true]");
    EXPECT_THAT(BlockRegistry::builtin_names(), testing::Contains(block.type));
}

TEST(BlockRegistry, LetsAStateChooseTheLook) {
    EXPECT_EQ(resolved("minecraft:grass_block[snowy=true]").type, "snowy_grass_block");
    EXPECT_EQ(resolved("minecraft:grass_block[snowy=false]").type, "grass_block");
    EXPECT_EQ(resolved(vox_colour_state(255)).tile_number, 255);
}

}  // namespace
}  // namespace voxatlas::test
