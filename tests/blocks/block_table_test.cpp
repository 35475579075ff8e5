#include <string>

#include "voxatlas/blocks/block_table.hpp"

#include "support/errors.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas::test {
namespace {

TEST(BlockTable, GivesEachStateOneId) {
    BlockTable blocks;
    const BlockId log = blocks.intern("minecraft:oak_log[axis=x]");
    EXPECT_EQ(blocks.intern("minecraft:oak_log[axis=x]"), log);
    EXPECT_NE(blocks.intern("minecraft:oak_log[axis=y]"), log);
    EXPECT_EQ(blocks.intern("minecraft:air"), kAir);
    EXPECT_EQ(blocks[log].name(), "minecraft:oak_log");
}

TEST(BlockTable, CanTakeEveryBlockAsAnOpaqueCube) {
    BlockTable blocks({.all_cubes = true});
    EXPECT_EQ(blocks[blocks.intern("water")].fill, Fill::opaque);
    EXPECT_EQ(blocks.intern("air"), kAir);
}

TEST(BlockTable, StopsAtTheLimit) {
    BlockTable blocks;
    for (int i = 0; i < limits::kBlockStates; ++i) blocks.intern("stone[n=" + std::to_string(i) + "]");
    EXPECT_THAT([&] { blocks.intern("dirt"); }, fails_with("65535 block states"));
    EXPECT_EQ(blocks.intern("stone[n=65534]"), 65535);
}

TEST(BlockTable, AsksTheRegistryThatItWasGiven) {
    const auto rubies = std::make_shared<const BlockRegistry>(
        RegistryOptions{.blocks = {{.name = "mygame:ruby", .fill = Fill::glass}}});
    const BlockTable own({.registry = rubies});
    const BlockTable builtin;
    EXPECT_EQ(own[own.intern("mygame:ruby")].fill, Fill::glass);
    EXPECT_TRUE(own[own.intern("mygame:ruby")].known);
    EXPECT_FALSE(builtin[builtin.intern("mygame:ruby")].known);
    EXPECT_TRUE(builtin[builtin.intern("dirt")].known);
}

}  // namespace
}  // namespace voxatlas::test
