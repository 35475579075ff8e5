#include "packs/pack_kit.hpp"
#include "support/command_fixture.hpp"
#include "support/images.hpp"
#include "support/pack_writer.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::test {
namespace {

using AtlasCommands = CommandTest;

TEST_F(AtlasCommands, SplitAndBuildGiveTheImageBack) {
    const Image image = noise_image(64, 64);
    write_png(folder_ / "atlas.png", image);
    EXPECT_EQ(report_of({"atlas", "split", "atlas.png", "-o", "tiles"})["tiles"], 256);
    EXPECT_EQ(report_of({"atlas", "build", "tiles", "-o", "again.png"})["tile"], 4);
    EXPECT_EQ(crop(read_image(folder_ / "again.png"), {0, 0, 64, 64}), image);
    expect_failure({"atlas", "build", "atlas.png", "-o", "./atlas.png"}, 1, "would overwrite it");
}

TEST_F(AtlasCommands, CheckFailsOnlyWhenStrict) {
    write_zip(folder_ / "pack.zip", {{"stone.png", bytes_of("half")}});
    EXPECT_EQ(report_of({"atlas", "check", "pack.zip"})["problems"][0]["file"], "pack.zip/stone.png");
    EXPECT_EQ(run({"atlas", "check", "pack.zip", "--strict"}).status, 1);
}

TEST_F(AtlasCommands, BuildKeepsOnlyWhatAWorldShows) {
    write_zip(folder_ / "pack.zip", {{"stone.png", flat_png(kRed, 32, 32)}});
    report_of({"convert", "--bounds", "0,0,0,16,128,16", "-o", "column.schem"});
    const int all = report_of({"atlas", "build", "pack.zip", "-o", "all.png"})["tiles"];
    const int few =
        report_of({"atlas", "build", "pack.zip", "--world", "column.schem", "-o", "few.png"})["tiles"];
    EXPECT_LT(few * 10, all);
    for (const std::string name : {"all", "few"})
        report_of({"render", "column.schem", "--atlas", name + ".png", "--size", "64x64", "-o",
                   name + "_view.png"});
    EXPECT_EQ(read_image(folder_ / "few_view.png"), read_image(folder_ / "all_view.png"));
}

TEST_F(AtlasCommands, ABaseMakesAModsBlocksKnownAndIsNeverOverwritten) {
    write_zip(folder_ / "mod.png", PackKit().block("marble", cube_of("block/stone")).files);
    report_of({"convert", "--showcase", "--base", "mod.png", "-o", "all.schem"});
    EXPECT_EQ(report_of({"info", "all.schem"})["unknown"].size(), 1U);
    EXPECT_EQ(report_of({"info", "all.schem", "--base", "mod.png"})["unknown"].size(), 0U);
    expect_failure({"render", "--base", "mod.png", "-o", "mod.png"}, 1, "would overwrite it");
}

TEST_F(AtlasCommands, OneBadTileIsAWarningThatNamesIt) {
    write_zip(folder_ / "pack.zip", {{"stone.png", bytes_of("half")}, {"dirt.png", flat_png(kWhite)}});
    const Outcome outcome =
        run({"render", "--showcase", "--atlas", "pack.zip", "--size", "32x32", "-o", "out.png"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, testing::HasSubstr("warning: pack.zip/stone.png"));
}

}  // namespace
}  // namespace voxatlas::test
