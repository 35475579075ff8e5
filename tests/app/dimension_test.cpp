#include "formats/anvil_fixture.hpp"
#include "support/command_fixture.hpp"
#include "support/images.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/formats/save_dimensions.hpp"

namespace voxatlas::test {
namespace {

class DimensionOption : public CommandTest {
protected:
    DimensionOption() {
        for (const auto& [folder, block] :
             {std::pair("", "stone"), {"DIM-1/", "netherrack"}, {"DIM1/", "end_stone"}}) {
            folder_.write(std::string("save/") + folder + "region/r.0.0.mca",
                          RegionWriter().add(recent_chunk(0, 0, 0, {block})).bytes());
        }
        const nbt::Compound player = tags_of({{"Pos", nbt::List{3.0, 16.0, 3.0}}, {"Dimension", -1}});
        folder_.write("save/level.dat", level_dat(tags_of({{"Player", player}})));
    }

    Image picture(const std::string& dimension, const std::string& camera, const std::string& hour) {
        report_of({"render", "save", "--dimension", dimension, "--camera", camera, "--time", hour, "--size",
                   "32x32", "-o", "out.png"});
        return read_image(folder_ / "out.png");
    }
};

TEST_F(DimensionOption, ChoosesOneOrListsThem) {
    EXPECT_EQ(report_of({"info", "save", "--dimension", "end"})["blocks"]["minecraft:end_stone"], 4096);
    expect_failure({"info", "save", "--dimension", "moon"}, 1, "it has overworld, nether, end");
    expect_failure({"info", "bar.vox", "--dimension", "end"}, 1, "only a Minecraft save has dimensions");
    expect_failure({"info", "--dimension", "end"}, 1, "give a Minecraft save");
}

TEST_F(DimensionOption, AreListedForTheWindow) {
    EXPECT_THAT(dimensions_of_save(folder_ / "save"), testing::ElementsAre("overworld", "nether", "end"));
}

TEST_F(DimensionOption, OnlyAViewFollowsThePlayer) {
    EXPECT_EQ(report_of({"render", "save", "--size", "8x8", "-o", "out.png"})["camera"][0], 3);
    EXPECT_EQ(report_of({"info", "save"})["blocks"]["minecraft:stone"], 4096);
}

TEST_F(DimensionOption, TheNetherAndTheEndHaveNoDayAndAreLitAnyway) {
    for (const char* dimension : {"nether", "end"}) {
        const Image sky = picture(dimension, "8,30,8,90,50", "10");
        EXPECT_EQ(sky, picture(dimension, "8,30,8,90,50", "0"));
        for (const Rgba pixel : sky.pixels) ASSERT_LT(std::max(pixel.g, pixel.b), 50) << dimension;
        EXPECT_GT(picture(dimension, "8,-4,8,0,90", "0").at(16, 16).r, 25) << dimension;
    }
}

}  // namespace
}  // namespace voxatlas::test
