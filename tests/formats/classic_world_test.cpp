#include "voxatlas/formats/classic_world.hpp"

#include <gmock/gmock.h>

#include <cstdint>
#include <string>
#include <utility>

#include "support/errors.hpp"
#include "support/sources.hpp"

namespace voxatlas::test {
namespace {

nbt::Compound classic_map(glm::ivec3 size, Bytes blocks) {
    nbt::Compound root;
    for (int axis = 0; axis < 3; ++axis)
        root.set(std::string(1, "XYZ"[axis]), static_cast<std::int16_t>(size[axis]));
    return root.set("BlockArray", std::move(blocks));
}

BlockList classic_blocks(const nbt::Compound& root) {
    return list_blocks(*read_world(nbt::write({"ClassicWorld", root}), "map.cw").source);
}

TEST(ReadClassicWorld, RunsAlongXThenZThenY) {
    EXPECT_EQ(classic_blocks(classic_map({2, 2, 2}, {1, 44, 21, 0, 65, 0, 0, 200})),
              (BlockList{{{0, 0, 0}, "minecraft:stone"},
                         {{1, 0, 0}, "minecraft:smooth_stone_slab[type=bottom]"},
                         {{0, 0, 1}, "minecraft:red_wool"},
                         {{0, 1, 0}, "minecraft:stone_bricks"},
                         {{1, 1, 1}, "classic:200"}}));
}

TEST(ReadClassicWorld, FindsABlockAfterAnyRunOfAir) {
    for (int cell = 1; cell < 35; ++cell) {
        Bytes low(35), high(35);
        low[0] = 1;
        high[cell] = 1;
        EXPECT_EQ(classic_blocks(classic_map({5, 1, 7}, low).set("BlockArray2", high)),
                  (BlockList{{{0, 0, 0}, "minecraft:stone"}, {{cell % 5, 0, cell / 5}, "classic:256"}}));
    }
}

TEST(ReadClassicWorld, NamesTheBlocksThatTheMapDefines) {
    using nbt::Compound;
    Compound definitions;
    definitions.set("Block200",
                    Compound().set("ID", std::int8_t{-56}).set("Name", std::string("Roof Tile[N]")));
    definitions.set(
        "Block300",
        Compound().set("ID", std::int8_t{44}).set("ID2", std::int16_t{300}).set("Name", std::string("Lamp")));
    Compound root = classic_map({3, 1, 1}, {200, 44, 44}).set("BlockArray2", Bytes{0, 1, 0});
    root.set("Metadata", Compound().set("CPE", Compound().set("BlockDefinitions", definitions)));
    EXPECT_EQ(classic_blocks(root), (BlockList{{{0, 0, 0}, "classic:roof_tilen"},
                                               {{1, 0, 0}, "classic:lamp"},
                                               {{2, 0, 0}, "minecraft:smooth_stone_slab[type=bottom]"}}));
}

TEST(ReadClassicWorld, RefusesSizesThatDisagreeWithTheData) {
    const auto reading = [](const nbt::Compound& root) { return [root] { return classic_blocks(root); }; };
    EXPECT_THAT(reading(classic_map({30000, 30000, 30000}, {1})), fails_with("map.cw", "BlockArray holds 1"));
    EXPECT_THAT(reading(classic_map({2, 1, 1}, {1, 1}).set("BlockArray2", Bytes{0})),
                fails_with("map.cw", "BlockArray2 holds 1"));
    EXPECT_THAT(reading(classic_map({1, 1, 1}, {1}).set("X", 65537)), fails_with("map.cw", "65537"));
    EXPECT_THAT(reading(classic_map({1, 1, 1}, {1}).set("FormatVersion", 2)),
                fails_with("map.cw", "version 2"));
}

}  // namespace
}  // namespace voxatlas::test
