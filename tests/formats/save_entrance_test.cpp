#include <gmock/gmock.h>

#include <chrono>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "formats/anvil_fixture.hpp"
#include "support/errors.hpp"
#include "support/nbt_samples.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/saves/saved_world_writer.hpp"

namespace voxatlas::test {
namespace {

class SaveEntrance : public testing::Test {
protected:
    // Stone up to y = 16 in the chunks x = 0 and 1 of both dimensions.
    SaveEntrance() {
        RegionWriter region;
        region.add(recent_chunk(0, 0, 0, {"stone"})).add(recent_chunk(1, 0, 0, {"stone"}));
        folder_.write("save/region/r.0.0.mca", region.bytes());
        folder_.write("save/DIM-1/region/r.0.0.mca", region.bytes());
        set_level({});
    }

    static nbt::Compound player_at(glm::dvec3 feet, const nbt::Tag& dimension = 0) {
        return tags({{"Pos", nbt::List{feet.x, feet.y, feet.z}},
                     {"Rotation", nbt::List{450.0F, 30.0F}},
                     {"Dimension", dimension}});
    }

    static glm::ivec3 cell_ahead(const Pose& pose, double distance) {
        const double yaw = glm::radians(pose.yaw);
        return glm::floor(pose.position + distance * glm::dvec3(std::sin(yaw), 0, -std::cos(yaw)));
    }

    void set_level(const nbt::Compound& data) {
        folder_.write("save/level.dat", level_dat(tags({{"SpawnX", 8}, {"SpawnY", 3}, {"SpawnZ", 8}}, data)));
    }

    void add_player(const std::string& file, double x, int hours_ago) {
        folder_.write(file, nbt::write({"", player_at({x, 16, 3})}));
        std::filesystem::last_write_time(
            folder_ / file, std::filesystem::file_time_type::clock::now() - std::chrono::hours(hours_ago));
    }

    WorldFile open(const OpenOptions& options = {}) { return open_world(folder_ / "save", options); }
    Pose view(const OpenOptions& options = {}) { return open(options).source->first_view().value(); }

    TempFolder folder_;
};

TEST_F(SaveEntrance, IsWhereThePlayerStoodAndLooked) {
    set_level(tags({{"Player", player_at({20.5, 16, 3.5}, std::string("minecraft:overworld"))}}));
    EXPECT_EQ(view(), (Pose{{20.5, 16 + 1.62, 3.5}, 270, -30}));
}

TEST_F(SaveEntrance, OnAServerIsThatOfTheLastPlayerWhoseFileIsSound) {
    add_player("save/playerdata/a.dat", 1, 3);
    add_player("save/playerdata/b.dat", 2, 1);
    add_player("save/playerdata/c.dat", 3, 2);
    folder_.write("save/playerdata/d.dat", "junk");
    EXPECT_EQ(view().position.x, 2);
}

TEST_F(SaveEntrance, IsThatOfThePlayerWhomTheLevelNames) {
    set_level(tags({{"singleplayer_uuid", nbt::IntArray{1, 0x20003, -1, 0xAB}}}));
    add_player("save/players/data/00000001-0002-0003-ffff-ffff000000ab.dat", 1, 3);
    add_player("save/players/data/guest.dat", 2, 1);
    EXPECT_EQ(view().position.x, 1);
}

TEST_F(SaveEntrance, FollowsThePlayerToAnotherDimensionOnlyIfAsked) {
    for (const nbt::Tag& nether : {nbt::Tag(-1), nbt::Tag(std::string("minecraft:the_nether"))}) {
        set_level(tags({{"Player", player_at({20, 16, 3}, nether)}}));
        EXPECT_EQ(open({.follow_player = true}).source->environment(), Environment::nether);
        EXPECT_EQ(view({.follow_player = true}).position.x, 20);
        EXPECT_EQ(open().dimension, "overworld");
        EXPECT_EQ(view({.dimension = "overworld", .follow_player = true}).position.x, 8.5);
    }
    set_level(tags({{"Player", player_at({20, 16, 3}, 1)}}));
    EXPECT_EQ(open({.follow_player = true}).dimension, "overworld");
}

TEST_F(SaveEntrance, IsOverTheSpawnIfThePlayerIsInRockOrOffTheLand) {
    for (const glm::dvec3 feet : {glm::dvec3(20, 4, 3), glm::dvec3(900, 16, 3), glm::dvec3(20, 16, 20)}) {
        set_level(tags({{"Player", player_at(feet)}}));
        EXPECT_EQ(view().position, glm::dvec3(8.5, 20, 8.5));
    }
}

TEST_F(SaveEntrance, LeavesEmptyAndUnfinishedLandAndFacesTheRest) {
    RegionWriter region;
    region.add(recent_chunk(0, 0, 0, {"air"}).set("Status", std::string("minecraft:full")));
    region.add(recent_chunk(1, 0, 0, {"stone"}).set("Status", std::string("minecraft:carvers")));
    for (int x = 2; x < 6; ++x)
        region.add(recent_chunk(x, 0, 0, {"stone"}).set("Status", std::string("minecraft:full")));
    folder_.write("save/region/r.0.0.mca", region.bytes());
    EXPECT_EQ(view().position, glm::dvec3(32.5, 20, 8.5));
    EXPECT_NEAR(view().yaw, 90, 15);
}

TEST_F(SaveEntrance, InTheNetherIsInACavernAndFacesNoNearWall) {
    // Rock from y = 0 to 48, with a hall of one chunk's width and height that runs from west to east.
    RegionWriter region;
    for (int slot = 0; slot < 18; ++slot) {
        const int x = slot % 6;
        const int z = slot / 6;
        nbt::List sections;
        for (int y = 0; y < 3; ++y) {
            const bool is_hall = y == 1 && z == 1 && x > 0 && x < 5;
            sections.push_back(
                recent_chunk(x, z, y, {is_hall ? "air" : "netherrack"}).find<nbt::List>("sections")->front());
        }
        region.add(recent_chunk(x, z, 0, {"air"}).set("sections", sections));
    }
    folder_.write("save/DIM-1/region/r.0.0.mca", region.bytes());
    const Pose pose = view({.dimension = "nether"});
    const Box hall{{16, 17, 16}, {80, 31, 32}};
    EXPECT_TRUE(hall.contains(glm::floor(pose.position)));
    EXPECT_TRUE(hall.contains(cell_ahead(pose, 20)));
}

TEST_F(SaveEntrance, InTheEndIsOnTheMainIslandAndLooksAcrossIt) {
    RegionWriter region;
    for (int slot = 0; slot < 256; ++slot) {
        const bool is_island = slot % 16 < 3 && slot / 16 < 3;
        region.add(recent_chunk(slot % 16, slot / 16, 3, {is_island ? "end_stone" : "air"}));
    }
    folder_.write("save/DIM1/region/r.0.0.mca", region.bytes());
    const Pose pose = view({.dimension = "end"});
    const Box over_island{{0, 64, 0}, {48, 72, 48}};
    EXPECT_TRUE(over_island.contains(glm::floor(pose.position)));
    EXPECT_TRUE(over_island.contains(cell_ahead(pose, 20)));
}

TEST_F(SaveEntrance, ASavedWorldRemembersItsDimension) {
    const WorldFile nether = open({.dimension = "nether"});
    {
        const SavedWorldWriter over(folder_ / "over.voxatlas", nether,
                                    {.facts = {.underlay = {.minecraft_save = folder_ / "save"}}});
    }
    save_world(folder_ / "alone.voxatlas", nether);
    for (const char* name : {"over.voxatlas", "alone.voxatlas"}) {
        EXPECT_EQ(open_world(folder_ / name).source->environment(), Environment::nether);
        EXPECT_EQ(open_world(folder_ / name, {.dimension = "the_nether"}).dimension, "nether");
        EXPECT_THAT([&] { return open_world(folder_ / name, {.dimension = "end"}); },
                    fails_with(name, "holds only nether"));
    }
}

}  // namespace
}  // namespace voxatlas::test
