#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "app/view_setup.hpp"
#include "formats/anvil_fixture.hpp"
#include "support/command_fixture.hpp"
#include "support/patterns.hpp"

namespace voxatlas::test {
namespace {

// A cube of stone over the spawn, and one of dirt far to the east.
class MinecraftSaveTest : public CommandTest {
protected:
    MinecraftSaveTest() {
        folder_.write("home/level.dat", level_dat(tags_of({{"SpawnX", 8}, {"SpawnY", 64}, {"SpawnZ", 8}})));
        folder_.write("home/region/r.0.0.mca", RegionWriter().add(recent_chunk(0, 0, 6, {"stone"})).bytes());
        folder_.write("home/region/r.4.0.mca", RegionWriter().add(recent_chunk(128, 0, 6, {"dirt"})).bytes());
    }
};

TEST_F(MinecraftSaveTest, StreamsFromAboveTheGroundAtTheSpawn) {
    const app::WorldOptions options{.path = folder_ / "home/level.dat"};
    const app::InputWorld input = app::open_input_world(options);
    EXPECT_EQ(input.name, "home");
    EXPECT_EQ(app::starting_camera(input, options, {}).position, glm::dvec3(8.5, 116, 8.5));
    EXPECT_TRUE(input.streams());
    EXPECT_EQ(input.source().blocks().size(), 2U) << "the dirt was read";
    EXPECT_FALSE(app::open_input_world(options, app::needs_of({.from = Pose{.pitch = -90}})).streams());
}

TEST_F(MinecraftSaveTest, BoundedCommandsTakeAllOfItOrItsBounds) {
    EXPECT_EQ(report_of({"info", "home"})["size"], nlohmann::json({2064, 16, 16}));
    EXPECT_EQ(report_of({"mesh", "home"})["faces"], 2 * 6 * 256);
    EXPECT_EQ(report_of({"info", "home", "--bounds", "2048,0,0,2050,100,3"})["blocks"],
              nlohmann::json({{"minecraft:dirt", 2 * 4 * 3}}));
}

TEST_F(MinecraftSaveTest, UnknownBlocksAreOneWarning) {
    std::vector<std::string> states;
    SectionIndices indices;
    for (int i = 0; i < 10; ++i) {
        states.push_back(fmt::format("mod:odd{}", i));
        indices[i] = i;
    }
    folder_.write("home/region/r.0.0.mca",
                  RegionWriter().add(recent_chunk(0, 0, 0, states, indices)).bytes());
    for (const char* world : {"home", "home/region/r.0.0.mca"}) {
        EXPECT_THAT(run({"mesh", world}).err,
                    has_pattern("^voxatlas: warning: home[^\n]*unknown[^\n]*mod:odd7 and 2 more\n$"));
    }
}

}  // namespace
}  // namespace voxatlas::test
