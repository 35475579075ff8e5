#include <gmock/gmock.h>

#include "formats/anvil_fixture.hpp"
#include "support/errors.hpp"
#include "support/patterns.hpp"
#include "support/refusal.hpp"
#include "support/registry.hpp"
#include "support/sources.hpp"
#include "voxatlas/formats/detail/legacy_blocks.hpp"
#include "voxatlas/formats/world_file.hpp"

namespace voxatlas::test {
namespace {

nbt::Compound mcedit_tags(glm::ivec3 size, const Bytes& ids, const Bytes& data) {
    return tags_of({{"Width", static_cast<std::int16_t>(size.x)},
                    {"Height", static_cast<std::int16_t>(size.y)},
                    {"Length", static_cast<std::int16_t>(size.z)},
                    {"Blocks", ids},
                    {"Data", data}});
}

WorldFile read_mcedit(const nbt::Compound& root) {
    return read_world(nbt::write({"Schematic", root}), "old.schematic");
}

TEST(LegacyBlocks, GiveOnlyWhatTheDataValueHolds) {
    using detail::legacy_state;
    EXPECT_EQ(legacy_state(53, 7), "minecraft:oak_stairs[facing=north,half=top]");
    EXPECT_EQ(legacy_state(44, 13), "minecraft:stone_brick_slab[type=top]");
    EXPECT_EQ(legacy_state(17, 9), "minecraft:spruce_log[axis=z]");
    EXPECT_EQ(legacy_state(64, 5), "minecraft:oak_door[facing=south,half=lower,open=true]");
    EXPECT_EQ(legacy_state(64, 9), "minecraft:oak_door[half=upper,hinge=right,powered=false]");
    EXPECT_EQ(legacy_state(50, 2), "minecraft:wall_torch[facing=west]");
    EXPECT_EQ(legacy_state(50, 5), "minecraft:torch");
    EXPECT_EQ(legacy_state(63, 11), "minecraft:oak_sign[rotation=11]");
    EXPECT_EQ(legacy_state(85, 0), "minecraft:oak_fence");
    EXPECT_EQ(legacy_state(5, 7), "minecraft:oak_planks");
}

TEST(LegacyBlocks, CoverEveryIdOfMinecraft) {
    for (int id = 0; id < 256; ++id) {
        for (int data = 0; data < 16; ++data) {
            EXPECT_THAT(
                detail::legacy_state(id, data),
                has_pattern(id == 253 || id == 254 ? "legacy:.*" : "minecraft:[a-z_]+(\\[.+=.+\\])?"));
        }
    }
}

TEST(LegacySchematic, RunsAlongXThenZThenY) {
    const WorldFile world =
        read_mcedit(mcedit_tags({2, 2, 2}, {0, 35, 1, 0, 4, 0, 0, 0}, {0, 14, 0, 0, 0, 0, 0, 0}));
    EXPECT_EQ(list_blocks(*world.source), (BlockList{{{1, 0, 0}, "minecraft:red_wool"},
                                                     {{0, 0, 1}, "minecraft:stone"},
                                                     {{0, 1, 0}, "minecraft:cobblestone"}}));
}

TEST(LegacySchematic, TallPlantsTakeTheirKindFromBelow) {
    const BlockList blocks =
        list_blocks(*read_mcedit(mcedit_tags({2, 2, 1}, Bytes(4, 175), {4, 1, 10, 10})).source);
    EXPECT_EQ(blocks.at({0, 1, 0}), "minecraft:rose_bush[half=upper]");
    EXPECT_EQ(blocks.at({1, 1, 0}), "minecraft:lilac[half=upper]");
}

TEST(LegacySchematic, TheToolDecidesTheOrderOfAddedNibbles) {
    nbt::Compound root = mcedit_tags({2, 1, 1}, {1, 1}, {3, 0}).set("AddBlocks", Bytes{0x12});
    EXPECT_EQ(list_blocks(*read_mcedit(root).source).at({0, 0, 0}), "legacy:257[data=3]");
    root.set("WEOffsetX", 0);
    EXPECT_EQ(list_blocks(*read_mcedit(root).source).at({0, 0, 0}), "legacy:513[data=3]");
}

TEST(LegacySchematic, FollowsTablesOfNames) {
    const BlockList want{{{0, 0, 0}, "minecraft:birch_planks"}, {{1, 0, 0}, "pipes:valve[data=5]"}};
    nbt::Compound schematica = mcedit_tags({2, 1, 1}, {200, 1}, {2, 5}), unified = schematica;
    schematica.set("SchematicaMapping",
                   tags_of({{"minecraft:planks", 200}, {"pipes:valve", 1}, {"far:off", 9999}}));
    unified.set("BlockIDs", tags_of({{"200", "minecraft:planks"}, {"1", "pipes:valve"}}));
    EXPECT_EQ(list_blocks(*read_mcedit(schematica).source), want);
    EXPECT_EQ(list_blocks(*read_mcedit(unified).source), want);
}

TEST(LegacySchematic, ReadsIdsOfSixteenBits) {
    nbt::Compound root = mcedit_tags({3, 1, 1}, {3, 1, 1}, Bytes(3));
    root.set("WEOffsetX", 0).set("AddBlocks", Bytes{0, 0}).set("AddBlocks2", Bytes{0x90, 1});
    root.set("BlockMapping",
             tags_of({{"mod:chalk", std::int16_t{4097}}, {"mod:slate", std::int16_t{-0x6FFF}}}));
    const BlockList want{
        {{0, 0, 0}, "minecraft:dirt"}, {{1, 0, 0}, "mod:slate[data=0]"}, {{2, 0, 0}, "mod:chalk[data=0]"}};
    EXPECT_EQ(list_blocks(*read_mcedit(root).source), want);
    root.erase("AddBlocks2");
    EXPECT_EQ(list_blocks(*read_mcedit(root.set("AddBlocks", Bytes{0, 0x90, 0x10})).source), want);
}

TEST(LegacySchematic, BlockEntitiesGiveWhatStatesHoldToday) {
    const auto at = [](int x, const char* id, std::vector<nbt::Entry> more) {
        return tags_of(std::move(more)).set("id", id).set("x", x).set("y", 0).set("z", 0);
    };
    nbt::Compound root = mcedit_tags({5, 1, 1}, {26, 177, 144, 140, 25}, {0, 2, 1, 0, 0});
    root.set("TileEntities",
             nbt::List{at(0, "minecraft:bed", {{"color", 11}}), at(1, "Banner", {{"Base", 1}}),
                       at(2, "Skull", {{"SkullType", 4}, {"Rot", 6}}),
                       at(3, "FlowerPot", {{"Item", "minecraft:red_flower"}, {"Data", 2}}),
                       at(4, "Music", {{"note", 7}})});
    const WorldFile world = read_mcedit(root);
    EXPECT_EQ(list_blocks(*world.source),
              (BlockList{{{0, 0, 0}, "minecraft:blue_bed[facing=south,occupied=false,part=foot]"},
                         {{1, 0, 0}, "minecraft:red_wall_banner[facing=north]"},
                         {{2, 0, 0}, "minecraft:creeper_head[rotation=6]"},
                         {{3, 0, 0}, "minecraft:potted_allium"},
                         {{4, 0, 0}, "minecraft:note_block[note=7]"}}));
    EXPECT_EQ(all_block_entities(*world.source).size(), 3);
}

TEST(LegacySchematic, EntitiesMoveWithTheBlocks) {
    nbt::Compound root = mcedit_tags({3, 1, 1}, {0, 1, 54}, {0, 0, 2});
    root.set("TileEntities", nbt::List{tags_of({{"id", "Chest"}, {"x", 2}, {"y", 0}, {"z", 0}})});
    root.set("Entities", nbt::List{tags_of({{"id", "Pig"}, {"Pos", nbt::List{101.5, 1.0, 0.5}}})});
    const WorldFile world = read_mcedit(root.set("WEOriginX", 100));
    EXPECT_EQ(all_block_entities(*world.source).at(0).position, glm::ivec3(1, 0, 0));
    EXPECT_EQ(all_block_entities(*world.source).at(0).data, tags_of({{"id", "Chest"}}));
    EXPECT_EQ(world.entities.at(0).position, glm::dvec3(0.5, 1, 0.5));
}

TEST(LegacySchematic, RefusesDamage) {
    EXPECT_THAT(
        [] {
            return read_mcedit(mcedit_tags({30000, 30000, 30000}, {1}, {0}));
        },
        fails_with("old.schematic", "30000x30000x30000", "Blocks holds 1 "));
    EXPECT_THAT([] { return read_mcedit(mcedit_tags({2, 1, 1}, {1, 1}, {0})); }, fails_with("Data holds 1 "));
    EXPECT_THAT(
        [] {
            return read_mcedit(mcedit_tags({3, 1, 1}, Bytes(3), Bytes(3)).set("AddBlocks", Bytes(1)));
        },
        fails_with("AddBlocks holds 1 "));
    EXPECT_THAT(
        accepted_truncations(nbt::write({"", mcedit_tags({1, 1, 1}, {1}, {0})}), "cut",
                             [](ByteSpan bytes) {
                                 static_cast<void>(read_world(bytes, "cut", {.blocks = {shared_registry()}}));
                             }),
        testing::IsEmpty());
}

}  // namespace
}  // namespace voxatlas::test
