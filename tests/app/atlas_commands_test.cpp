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

TEST_F(AtlasCommands, OneBadTileIsAWarningThatNamesIt) {
    write_zip(folder_ / "pack.zip", {{"stone.png", bytes_of("half")}, {"dirt.png", flat_png(kWhite)}});
    const Outcome outcome =
        run({"render", "--showcase", "--atlas", "pack.zip", "--size", "32x32", "-o", "out.png"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, testing::HasSubstr("warning: pack.zip/stone.png"));
}

}  // namespace
}  // namespace voxatlas::test
