#include <gmock/gmock.h>

#include <memory>
#include <random>
#include <string>
#include <vector>

#include "support/errors.hpp"
#include "support/nbt_samples.hpp"
#include "support/patterns.hpp"
#include "support/sources.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/archive/compression.hpp"
#include "voxatlas/formats/minecraft_positions.hpp"
#include "voxatlas/saves/open_world.hpp"

namespace voxatlas::test {
namespace {

class MinecraftConversion : public testing::TestWithParam<std::string> {
protected:
    WorldFile converted(const WorldFile& world) {
        save_world(folder / name, world,
                   {.warn = [&](const std::string& message) { warnings.push_back(message); }});
        return open_world(folder / name);
    }

    static nbt::Compound mob(const std::string& id, glm::dvec3 position,
                             std::initializer_list<nbt::Entry> more = {}) {
        return tags(more, tags({{"id", id},
                                {"Pos", detail::position_list(position)},
                                {"Rotation", nbt::List{90.0F, 0.0F}}}));
    }

    static WorldFile yard(const std::vector<BlockEntity>& block_entities = {}) {
        return {.source = build_of({{{{0, 0, 0}, {8, 1, 8}}, "minecraft:stone"}}, block_entities),
                .data_version = 3700};
    }

    /// The NBT of the last conversion.
    [[nodiscard]] std::string written() const {
        return std::string(as_text(decompress(as_bytes(folder.read(name)), name)));
    }

    TempFolder folder;
    std::string name = "out." + GetParam();
    std::vector<std::string> warnings;
};

TEST_P(MinecraftConversion, KeepsStatesBlockEntitiesAndTheDataVersion) {
    const auto build = std::make_shared<Build>("build");
    for (int i = 0; i < 300; ++i)
        build->set({i % 37, i % 5, i % 41}, build->intern("mod:pipe[level=" + std::to_string(i) + "]"));
    const nbt::Compound data =
        tags({{"id", "mod:pipe"}, {"Items", compounds({tags({{"Count", std::int8_t{3}}})})}});
    build->set_block_entity({{7, 2, 7}, data});
    build->finish();
    const WorldFile copy = converted({.source = build, .data_version = 2586});
    EXPECT_EQ(list_blocks(*copy.source), list_blocks(*build));
    EXPECT_EQ(copy.data_version, 2586);
    ASSERT_EQ(all_block_entities(*copy.source).size(), 1);
    EXPECT_EQ(all_block_entities(*copy.source)[0].position, glm::ivec3(7, 2, 7));
    EXPECT_EQ(all_block_entities(*copy.source)[0].data, data);
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_P(MinecraftConversion, MovesPassengersWithTheirVehicle) {
    const auto rider = [](glm::dvec3 at) {
        return mob("minecraft:pig", at,
                   {{"Passengers", compounds({mob("minecraft:zombie", at + glm::dvec3(0, 0.75, 0))})}});
    };
    WorldFile world = yard();
    world.entities = {{{-1.5, 1, 2.5}, rider({900.5, 70, 40.5})}};
    const WorldFile copy = converted(world);
    EXPECT_EQ(copy.entities.at(0).position, glm::dvec3(-1.5, 1, 2.5));
    EXPECT_EQ(copy.entities.at(0).data, rider({-1.5, 1, 2.5}));
}

TEST_P(MinecraftConversion, HangsPaintingsFromTheRightCell) {
    const auto painting = [](glm::dvec3 at, glm::ivec3 cell) {
        return mob("minecraft:painting", at, {{"TileX", cell.x}, {"TileY", cell.y}, {"TileZ", cell.z}});
    };
    // Two blocks each way, facing south, north, west and east; then one block.
    for (const glm::dvec3 centre :
         {glm::dvec3(4, 2, 5.03125), glm::dvec3(3, 2, 5.96875), glm::dvec3(3.96875, 2, 6),
          glm::dvec3(3.03125, 2, 5), glm::dvec3(3.5, 1.5, 5.03125)}) {
        WorldFile world = yard();
        world.entities = {{centre, painting(centre, {703, 71, -95})}};
        EXPECT_EQ(converted(world).entities.at(0).data, painting(centre, {3, 1, 5}));
    }
}

TEST_P(MinecraftConversion, APartKeepsOnlyWhatIsInsideIt) {
    const nbt::Compound data = tags({{"id", "minecraft:chest"}});
    WorldFile world = yard({{{0, 0, 0}, data}, {{5, 0, 2}, data}});
    world.source = clip(world.source, {{4, 0, 2}, {6, 9, 3}});
    world.entities = {{{1.5, 0, 1.5}, mob("minecraft:cow", {})}, {{4.5, 0, 2.5}, mob("minecraft:pig", {})}};
    const WorldFile copy = converted(world);
    EXPECT_EQ(copy.source->bounds(), (Box{{0, 0, 0}, {2, 1, 1}}));
    ASSERT_EQ(all_block_entities(*copy.source).size(), 1);
    EXPECT_EQ(all_block_entities(*copy.source)[0].position, glm::ivec3(1, 0, 0));
    ASSERT_EQ(copy.entities.size(), 1);
    EXPECT_EQ(copy.entities[0].data, mob("minecraft:pig", {0.5, 0, 0.5}));
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("left out the entities")));
}

TEST_P(MinecraftConversion, ColoursBecomeConcreteOrTerracotta) {
    const WorldFile copy =
        converted({.source = build_of({{{{0, 0, 0}, {1, 1, 1}}, "vox:1"}, {{{1, 0, 0}, {2, 1, 1}}, "vox:2"}}),
                   .palette = Palette{{{255, 255, 255, 255}, {150, 95, 70, 255}}}});
    EXPECT_EQ(list_blocks(*copy.source),
              (BlockList{{{0, 0, 0}, "minecraft:white_concrete"}, {{1, 0, 0}, "minecraft:terracotta"}}));
    EXPECT_EQ(copy.data_version, 3700);
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("concrete")));
}

TEST_P(MinecraftConversion, LuantiNodesBecomeTheirLookalikes) {
    const WorldFile copy = converted({.source = build_of({{{{0, 0, 0}, {1, 1, 1}}, "default:cobble"},
                                                          {{{1, 0, 0}, {2, 1, 1}}, "odd:thing"}})});
    EXPECT_EQ(list_blocks(*copy.source),
              (BlockList{{{0, 0, 0}, "minecraft:cobblestone"}, {{1, 0, 0}, "odd:thing"}}));
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("Luanti")));
}

TEST_P(MinecraftConversion, AResultWithNoBlocksIsAnError) {
    EXPECT_THAT([&] { return converted({.source = build_of({})}); }, fails_with(name, "no blocks"));
    EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST_P(MinecraftConversion, KeepsScatteredBlocksOfABoxThatIsNotAlignedToChunks) {
    std::mt19937 random(1);
    BlockList inside;
    BlockList all{{{0, 0, 0}, "mod:outside"}};
    const auto add = [&](int x, int y, int z) {
        const std::string state = "mod:b" + std::to_string(random() % 200);
        inside[{x, y, z}] = state;
        all[{x + 5, y + 30, z + 17}] = state;
    };
    add(0, 0, 0);
    for (int i = 0; i < 3000; ++i) {
        const auto cell = static_cast<int>(random() % (40 * 40 * 40));
        add(cell % 40 + i % 2 * 100, cell / 40 % 40 + i % 3 / 2 * 90, cell / 1600);
    }
    const WorldFile part{.source = clip(build_from(all), {{5, 30, 17}, {500, 500, 500}})};
    EXPECT_EQ(list_blocks(*converted(part).source), inside);
}

TEST_P(MinecraftConversion, RefusesAVastWorldAfterReadingLittleOfIt) {
    const auto floor = std::make_shared<EndlessFloor>();
    const WorldFile world{.source = clip(floor, {{0, 0, 0}, {20'000, 32, 20'000}})};
    EXPECT_THAT([&] { return converted(world); }, fails_with(name, "write a part of it"));
    EXPECT_LT(floor->loads(), 1000);
}

TEST_P(MinecraftConversion, WritesOnlyNamesOfTheGameAndLeavesThatLast) {
    const WorldFile copy =
        converted({.source = build_from({{{0, 0, 0}, "minecraft:snowy_grass_block"},
                                         {{1, 0, 0}, "minecraft:redstone_lamp_on"},
                                         {{2, 0, 0}, "minecraft:oak_leaves"},
                                         {{3, 0, 0}, "oak_leaves[distance=2,persistent=false]"},
                                         {{4, 0, 0}, "legacy:4000[data=1]"}})});
    EXPECT_EQ(list_blocks(*copy.source),
              (BlockList{{{0, 0, 0}, "minecraft:grass_block[snowy=true]"},
                         {{1, 0, 0}, "minecraft:redstone_lamp[lit=true]"},
                         {{2, 0, 0}, "minecraft:oak_leaves[persistent=true]"},
                         {{3, 0, 0}, "minecraft:oak_leaves[distance=2,persistent=false]"},
                         {{4, 0, 0}, "minecraft:stone"}}));
    EXPECT_THAT(written(), testing::Not(has_pattern("snowy_grass_block|redstone_lamp_on")));
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("stand-ins")));
}

TEST_P(MinecraftConversion, WritesTheNamesOfTheVersionThatItStates) {
    const BlockList path{{{0, 0, 0}, "minecraft:dirt_path"}};
    for (const auto& [version, spelling] : {std::pair(2586, "grass_path"), std::pair(3955, "dirt_path")}) {
        EXPECT_EQ(list_blocks(*converted({.source = build_from(path), .data_version = version}).source),
                  path);
        EXPECT_THAT(written(), testing::HasSubstr(spelling));
    }
}

TEST_P(MinecraftConversion, WritesThePaletteFormOfTheVersionThatItStates) {
    const BlockList blocks{{{0, 0, 0}, "minecraft:stone"}, {{1, 0, 0}, "minecraft:oak_log[axis=x]"}};
    EXPECT_EQ(list_blocks(*converted({.source = build_from(blocks), .data_version = 5023}).source), blocks);
    EXPECT_THAT(written(), testing::Not(testing::HasSubstr("Properties")));
    EXPECT_EQ(written().find("properties") != std::string::npos, GetParam() != "schem");
}

TEST_P(MinecraftConversion, StatesTheVersionOfItsNewestBlockEntityAndUpgradesTheOthers) {
    const nbt::Compound sign = tags({{"id", "minecraft:sign"}, {"Text1", "\"Harbour\""}});
    const WorldFile alone = converted(yard({{{0, 0, 0}, sign, 2586}}));
    EXPECT_EQ(alone.data_version, 2586);
    EXPECT_EQ(all_block_entities(*alone.source).at(0).data, sign);
    EXPECT_THAT(warnings, testing::IsEmpty());

    const WorldFile mixed =
        converted(yard({{{0, 0, 0}, sign, 2586}, {{1, 0, 0}, tags({{"id", "mod:a"}}), 3465}}));
    EXPECT_EQ(mixed.data_version, 3465);
    EXPECT_NE(all_block_entities(*mixed.source).at(0).data.find_tag("front_text"), nullptr);
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("before its data version, 3465: 1")));
}

TEST_P(MinecraftConversion, GivesOldFencesTheirConnections) {
    const WorldFile copy =
        converted({.source = build_from({{{0, 0, 0}, "oak_fence"}, {{1, 0, 0}, "stone"}})});
    EXPECT_EQ(list_blocks(*copy.source).at({0, 0, 0}),
              "minecraft:oak_fence[east=true,north=false,south=false,west=false]");
}

TEST_P(MinecraftConversion, TheBytesDoNotDependOnBlockIds) {
    const Box left{{0, 0, 0}, {1, 1, 1}}, right{{1, 0, 0}, {2, 1, 1}};
    converted({.source = build_of({{left, "stone"}, {right, "dirt"}})});
    const std::string first = folder.read(name);
    converted({.source = build_of({{right, "dirt"}, {left, "stone"}})});
    EXPECT_EQ(folder.read(name), first);
}

INSTANTIATE_TEST_SUITE_P(Formats, MinecraftConversion, testing::Values("schem", "litematic", "nbt"),
                         [](const auto& format) { return format.param; });

}  // namespace
}  // namespace voxatlas::test
