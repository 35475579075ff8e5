#include <filesystem>

#include "support/command_fixture.hpp"
#include "support/sources.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/saves/open_world.hpp"

namespace voxatlas::test {
namespace {

class TwoFloors : public CommandTest {
protected:
    TwoFloors() {
        save_world(folder_ / "floors.schem",
                   {.source = build_of({{{{0, 0, 0}, {10, 1, 7}}, "minecraft:stone"},
                                        {{{0, 1, 0}, {10, 2, 7}}, "minecraft:oak_slab[type=double]"}})});
    }
};

TEST_F(TwoFloors, HaveAMaterialList) {
    EXPECT_EQ(report_of({"materials", "floors.schem", "-o", "list.csv"})["items"],
              nlohmann::json({{"minecraft:oak_slab", 140}, {"minecraft:stone", 70}}));
    EXPECT_THAT(folder_.read("list.csv"), testing::EndsWith("\"minecraft:stone\",\"Stone\",70,64,1,6\r\n"));
    EXPECT_THAT(run({"materials", "floors.schem"}).out,
                testing::HasSubstr("2 x 64 + 12  minecraft:oak_slab"));
    EXPECT_EQ(report_of({"materials", "floors.schem", "--layers", "0"})["items"],
              nlohmann::json({{"minecraft:stone", 70}}));
    EXPECT_EQ(report_of({"materials", "floors.schem", "--layers", "5,9"})["items"], nlohmann::json::object());
}

TEST_F(TwoFloors, AreNotReplacedByTheirMaterialList) {
    std::filesystem::copy_file(folder_ / "floors.schem", folder_ / "world.csv");
    expect_failure({"materials", "world.csv", "-o", "world.csv"}, 1, "would overwrite it");
    expect_failure({"materials", "floors.schem", "-o", "list.xlsx"}, 2, ".csv");
}

TEST_F(TwoFloors, AreDrawnLayerByLayer) {
    const auto picture = [&](const Words& more) {
        Words arguments{"render", "floors.schem", "--camera", "5,6,3,0,-90",
                        "--size", "32x32",        "-o",       "out.png"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        report_of(arguments);
        return read_image(folder_ / "out.png");
    };
    const Image peeled = picture({"--layers", "0,0"});
    EXPECT_TRUE(peeled == picture({"--bounds", "0,0,0,10,1,7"}));
    EXPECT_TRUE(peeled != picture({}));
    expect_failure({"render", "floors.schem", "--layers", "3,1", "-o", "out.png"}, 2,
                   "LOW no greater than HIGH");
}

}  // namespace
}  // namespace voxatlas::test
