#include <string>

#include "voxatlas/formats/sponge.hpp"

#include "support/errors.hpp"
#include "support/nbt_samples.hpp"
#include "support/sources.hpp"

namespace voxatlas::test {
namespace {

// 3 x 2 x 2 cells, with nothing at x = 0. The chest's index takes two bytes.
nbt::Compound sponge_sample(std::initializer_list<nbt::Entry> changes = {}) {
    return tags(
        changes,
        tags({{"Version", 2},
              {"DataVersion", 2586},
              {"Width", std::int16_t{3}},
              {"Height", std::int16_t{2}},
              {"Length", std::int16_t{2}},
              {"Palette",
               tags({{"minecraft:air", 0}, {"stone", 1}, {"minecraft:chest[type=left,facing=east]", 300}})},
              {"BlockData", Bytes{0, 1, 0, 0, 0, 1, 0, 0, 0xAC, 2, 0, 0, 0}}}));
}

BlockList sponge_sample_blocks() {
    return {{{0, 0, 0}, "minecraft:stone"},
            {{1, 0, 1}, "minecraft:stone"},
            {{1, 1, 0}, "minecraft:chest[facing=east,type=left]"}};
}

TEST(Sponge, ReadsVersions1And2) {
    const nbt::List chests =
        compounds({tags({{"Id", "minecraft:chest"}, {"Pos", nbt::IntArray{2, 1, 0}}, {"Lock", "key"}})});
    for (const int version : {1, 2}) {
        const WorldFile world = read_tags(
            sponge_sample({{"Version", version}, {version == 1 ? "TileEntities" : "BlockEntities", chests}}));
        EXPECT_EQ(list_blocks(*world.source), sponge_sample_blocks());
        EXPECT_EQ(world.data_version, 2586);
        ASSERT_EQ(all_block_entities(*world.source).size(), 1);
        EXPECT_EQ(all_block_entities(*world.source)[0].position, glm::ivec3(1, 1, 0));
        EXPECT_EQ(all_block_entities(*world.source)[0].data,
                  tags({{"id", "minecraft:chest"}, {"Lock", "key"}}));
    }
}

TEST(Sponge, ReadsVersion3) {
    const nbt::Compound flat = sponge_sample();
    const nbt::Compound chest = tags({{"Id", "minecraft:chest"},
                                      {"Pos", nbt::IntArray{2, 1, 0}},
                                      {"Data", tags({{"Lock", "key"}, {"x", 90}})}});
    const nbt::Compound blocks = tags({{"Palette", *flat.find_tag("Palette")},
                                       {"Data", *flat.find_tag("BlockData")},
                                       {"BlockEntities", compounds({chest})}});
    const WorldFile world = read_tags(
        tags({{"Schematic", sponge_sample({{"Version", 3}, {"BlockData", Bytes()}, {"Blocks", blocks}})}}));
    EXPECT_EQ(world.format, "Sponge schematic 3");
    EXPECT_EQ(list_blocks(*world.source), sponge_sample_blocks());
    EXPECT_EQ(all_block_entities(*world.source).at(0).data,
              tags({{"id", "minecraft:chest"}, {"Lock", "key"}}));
}

TEST(Sponge, TakesEntitiesInWorldOrOwnCoordinates) {
    for (const nbt::List& position : {nbt::List{101.5, 65.0, -19.5}, nbt::List{1.5, 1.0, 0.5}}) {
        const nbt::Compound pig = tags({{"Id", "minecraft:pig"}, {"Pos", position}});
        const WorldFile world = read_tags(
            sponge_sample({{"Offset", nbt::IntArray{100, 64, -20}}, {"Entities", compounds({pig})}}));
        EXPECT_EQ(world.entities.at(0).position, glm::dvec3(0.5, 1, 0.5));
    }
}

TEST(Sponge, WarnsOfAnEntityWithNoPosition) {
    std::string warning;
    const WorldFile world =
        read_tags(sponge_sample({{"Entities", compounds({tags({{"Id", "minecraft:pig"}})})}}),
                  {.warn = [&](const std::string& message) { warning = message; }});
    EXPECT_TRUE(world.entities.empty());
    EXPECT_THAT(warning, testing::StartsWith("sample: left out"));
}

TEST(Sponge, RefusesDamage) {
    const auto with = [](const nbt::Entry& change) {
        return [=] { return read_tags(sponge_sample({change})); };
    };
    EXPECT_THAT(with({"Width", std::int16_t{-1}}), fails_with("sample: ", "65535x2x2", "12 cells"));
    EXPECT_THAT(with({"BlockData", Bytes(13)}), fails_with("sample: ", "13 cells"));
    EXPECT_THAT(with({"BlockData", Bytes(12, 7)}), fails_with("sample: ", "index 7"));
    EXPECT_THAT(with({"Palette", tags({{"stone", INT32_MAX}})}), fails_with("sample: ", "palette index"));
    EXPECT_THAT(with({"Palette", tags({{"stone", 0}, {"dirt", 0}})}), fails_with("sample: ", "twice"));
    EXPECT_THAT(with({"Version", 4}), fails_with("sample: ", "version 4"));
}

TEST(Sponge, WritesWhatWorldEditRequires) {
    const nbt::Document written = nbt::read(write_sponge(read_tags(sponge_sample()), {}), "out");
    EXPECT_EQ(written.name, "Schematic");
    EXPECT_EQ(written.root, sponge_sample({{"Width", std::int16_t{2}},
                                           {"Offset", nbt::IntArray{0, 0, 0}},
                                           {"PaletteMax", 3},
                                           {"Palette", tags({{"minecraft:air", 0},
                                                             {"minecraft:chest[facing=east,type=left]", 1},
                                                             {"minecraft:stone", 2}})},
                                           {"BlockData", Bytes{2, 0, 0, 2, 0, 1, 0, 0}},
                                           {"BlockEntities", nbt::List()},
                                           {"Entities", nbt::List()}}));
}

TEST(Sponge, RefusesToWriteASideThatAShortCannotHold) {
    const WorldFile world{
        .source = build_of({{{{0, 0, 0}, {1, 1, 1}}, "stone"}, {{{65535, 0, 0}, {65536, 1, 1}}, "stone"}})};
    EXPECT_THAT([&] { return write_sponge(world, {.file = "out"}); },
                fails_with("out: ", "65536x1x1", "65535 a side"));
}

}  // namespace
}  // namespace voxatlas::test
