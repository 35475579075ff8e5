#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

#include "support/nbt_samples.hpp"
#include "support/sources.hpp"
#include "support/temp_folder.hpp"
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

    static WorldFile yard() { return {.source = build_of({{{{0, 0, 0}, {8, 1, 8}}, "minecraft:stone"}})}; }

    TempFolder folder;
    std::string name = "out." + GetParam();
    std::vector<std::string> warnings;
};

TEST_P(MinecraftConversion, KeepsStatesBlockEntitiesAndTheDataVersion) {
    const auto build = std::make_shared<Build>("build");
    for (int i = 0; i < 300; ++i)
        build->set({i % 37, i % 5, i % 41}, build->intern("mod:pipe[level=" + std::to_string(i) + "]"));
    build->finish();
    const nbt::Compound data =
        tags({{"id", "mod:pipe"}, {"Items", compounds({tags({{"Count", std::int8_t{3}}})})}});
    const WorldFile copy =
        converted({.source = build, .data_version = 2586, .block_entities = {{{7, 2, 7}, data}}});
    EXPECT_EQ(list_blocks(*copy.source), list_blocks(*build));
    EXPECT_EQ(copy.data_version, 2586);
    ASSERT_EQ(copy.block_entities.size(), 1);
    EXPECT_EQ(copy.block_entities[0].position, glm::ivec3(7, 2, 7));
    EXPECT_EQ(copy.block_entities[0].data, data);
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
    WorldFile world = yard();
    world.source = clip(world.source, {{4, 0, 2}, {6, 9, 3}});
    const nbt::Compound data = tags({{"id", "minecraft:chest"}});
    world.block_entities = {{{0, 0, 0}, data}, {{5, 0, 2}, data}};
    world.entities = {{{1.5, 0, 1.5}, mob("minecraft:cow", {})}, {{4.5, 0, 2.5}, mob("minecraft:pig", {})}};
    const WorldFile copy = converted(world);
    EXPECT_EQ(copy.source->bounds(), (Box{{0, 0, 0}, {2, 1, 1}}));
    ASSERT_EQ(copy.block_entities.size(), 1);
    EXPECT_EQ(copy.block_entities[0].position, glm::ivec3(1, 0, 0));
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

TEST_P(MinecraftConversion, AnEmptyBuildStaysEmpty) {
    EXPECT_EQ(list_blocks(*converted({.source = build_of({})}).source), BlockList());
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
