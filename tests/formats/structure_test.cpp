#include <string>

#include "voxatlas/formats/structure.hpp"

#include "support/errors.hpp"
#include "support/nbt_samples.hpp"
#include "support/sources.hpp"

namespace voxatlas::test {
namespace {

nbt::Compound structure_block(int x, int y, int z, int state) {
    return tags({{"pos", nbt::List{x, y, z}}, {"state", state}});
}

nbt::Compound structure_sample(std::initializer_list<nbt::Entry> changes = {}) {
    const nbt::Compound barrel =
        tags({{"nbt", tags({{"id", "minecraft:barrel"}})}}, structure_block(1, 2, 3, 1));
    return tags(changes, tags({{"DataVersion", 3465},
                               {"size", nbt::List{2, 3, 4}},
                               {"entities", nbt::List()},
                               {"palette", palette_of({"air", "barrel[facing=up]", "stone"})},
                               {"blocks", compounds({structure_block(0, 0, 0, 2), barrel})}}));
}

TEST(Structure, ReadsBlocksAndTheirEntities) {
    const WorldFile world = read_tags(structure_sample());
    EXPECT_EQ(list_blocks(*world.source),
              (BlockList{{{0, 0, 0}, "minecraft:stone"}, {{1, 2, 3}, "minecraft:barrel[facing=up]"}}));
    EXPECT_EQ(all_block_entities(*world.source).at(0).position, glm::ivec3(1, 2, 3));
}

TEST(Structure, TakesTheFirstOfSeveralPalettes) {
    nbt::Compound root = structure_sample(
        {{"palettes", nbt::List{palette_of({"air", "air", "dirt"}), palette_of({"air", "air", "sand"})}}});
    root.erase("palette");
    EXPECT_EQ(list_blocks(*read_tags(root).source), (BlockList{{{0, 0, 0}, "minecraft:dirt"}}));
}

TEST(Structure, ReadsTheNamesOfMinecraft112) {
    const nbt::Compound root = structure_sample(
        {{"DataVersion", 1343},
         {"palette", palette_of({"wool[color=blue]", "double_plant[half=lower,variant=paeonia]",
                                 "double_plant[half=upper,variant=sunflower]"})},
         {"blocks", compounds({structure_block(0, 0, 0, 0), structure_block(0, 2, 0, 2),
                               structure_block(0, 1, 0, 1)})}});
    EXPECT_EQ(list_blocks(*read_tags(root).source), (BlockList{{{0, 0, 0}, "minecraft:blue_wool"},
                                                               {{0, 1, 0}, "minecraft:peony[half=lower]"},
                                                               {{0, 2, 0}, "minecraft:peony[half=upper]"}}));
}

TEST(Structure, ReadsThePalettesOfMinecraft263) {
    const nbt::Compound log = tags({{"id", "minecraft:oak_log"}, {"properties", tags({{"axis", "x"}})}});
    const auto read = [](const nbt::List& palette) {
        return list_blocks(
            *read_tags(structure_sample({{"DataVersion", 5023}, {"palette", palette}})).source);
    };
    EXPECT_EQ(read({"minecraft:air", "minecraft:dirt", "minecraft:sand"}),
              (BlockList{{{0, 0, 0}, "minecraft:sand"}, {{1, 2, 3}, "minecraft:dirt"}}));
    EXPECT_EQ(read(compounds({tags({{"", "minecraft:air"}}), log, tags({{"", "minecraft:sand"}})})),
              (BlockList{{{0, 0, 0}, "minecraft:sand"}, {{1, 2, 3}, "minecraft:oak_log[axis=x]"}}));
}

TEST(Structure, RefusesDamage) {
    const auto with = [](const nbt::Compound& block) {
        return [=] { return read_tags(structure_sample({{"blocks", compounds({block})}})); };
    };
    EXPECT_THAT(with(structure_block(2, 0, 0, 1)), fails_with("sample: ", "2x3x4"));
    EXPECT_THAT(with(structure_block(0, 0, 0, 3)), fails_with("sample: ", "index 3"));
    EXPECT_THAT(with(structure_block(0, 0, 0, -1)), fails_with("sample: ", "index -1"));
}

TEST(Structure, WritesTheTagsThatItRead) {
    EXPECT_EQ(nbt::read(write_structure(read_tags(structure_sample()), {}), "out").root, structure_sample());
}

TEST(Structure, WarnsPastTheSizeOfAStructureBlock) {
    for (const int height : {48, 49}) {
        std::string warning;
        std::ignore = write_structure({.source = build_of({{{{0, 0, 0}, {1, height, 1}}, "stone"}})},
                                      {.warn = [&](const std::string& message) { warning = message; }});
        EXPECT_EQ(warning.find("at most 48") != std::string::npos, height > 48) << warning;
    }
}

}  // namespace
}  // namespace voxatlas::test
