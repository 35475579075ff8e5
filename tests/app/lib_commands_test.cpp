#include "support/command_fixture.hpp"
#include "support/images.hpp"
#include "support/pack_writer.hpp"
#include "support/sample_animations.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::test {
namespace {

class LibCommands : public CommandTest {
protected:
    LibCommands() {
        paste(frame_, gradient_image(3, 2), 4, 5);
        write_folder(folder_ / "frames", {{"f10.png", encode_png(frame_)}, {"f2.png", flat_png({})}});
        folder_.write("stone.png", encode_png(gradient_image(16, 16)));
    }

    Image frame_{16, 16};
};

TEST_F(LibCommands, KeepFramesThroughEveryChange) {
    EXPECT_EQ(report_of({"lib", "pack", "frames", "-o", "a.lib", "--codec", "fast"})["entries"], 2);
    EXPECT_EQ(report_of({"lib", "add", "a.lib", "stone.png", "stone.png"})["entries"], 4);
    report_of({"lib", "remove", "a.lib", "--indices", "2-3"});
    report_of({"lib", "compact", "a.lib"});
    EXPECT_EQ(report_of({"lib", "verify", "a.lib"})["entries"], 4);
    report_of({"lib", "extract", "a.lib", "-o", "out", "--indices", "1"});
    EXPECT_EQ(read_image(folder_ / "out/f10.png"), frame_);

    report_of({"lib", "convert", "a.lib", "-o", "old.lib", "--format", "v1"});
    const nlohmann::json list = report_of({"lib", "list", "old.lib"});
    EXPECT_EQ(list["version"], 1);
    EXPECT_EQ(list["entries"][0]["width"], 0);
    EXPECT_EQ(list["entries"][1]["x"], 4);
    EXPECT_EQ(report_of({"bench", "library", "old.lib"})["loaded_bytes"], 24);
    expect_failure({"lib", "extract", "a.lib", "-o", "out", "--indices", "4"}, 1, "a.lib");
    expect_failure({"lib", "remove", "a.lib", "--indices", "3-1"}, 2, "--indices");
}

TEST_F(LibCommands, ListTheAnimationsAndPivotsThatWerePacked) {
    folder_.write("fire.webp", webp_of({frame_, gradient_image(16, 16)}));
    EXPECT_EQ(report_of({"lib", "pack", "fire.webp", "-o", "a.lib"})["animations"], 1);
    report_of({"lib", "add", "a.lib", "stone.png", "--grid", "2x1", "--duration", "40", "--pivot", "0.5,1"});
    const nlohmann::json list = report_of({"lib", "list", "a.lib"});
    EXPECT_EQ(list["animations"], nlohmann::json::parse(R"([
        {"name": "fire", "frames": [0, 1], "durations_ms": [100, 110], "plays": 0},
        {"name": "stone", "frames": [2, 3], "durations_ms": [40, 40], "plays": 0}])"));
    EXPECT_FALSE(list["entries"][0].contains("pivot"));
    EXPECT_EQ(list["entries"][2]["pivot"], nlohmann::json::parse("[4, 16]"));
    expect_failure({"lib", "add", "a.lib", "stone.png", "--pivot", "1"}, 2, "--pivot");
}

TEST_F(LibCommands, ABadSheetLeavesTheLibraryAsItWas) {
    report_of({"lib", "pack", "frames", "-o", "a.lib"});
    const std::string before = folder_.read("a.lib");
    folder_.write("stone.json", R"({"frames": {"in": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}},
                                               "out": {"frame": {"x": 9, "y": 0, "w": 8, "h": 8}}}})");
    expect_failure({"lib", "add", "a.lib", "stone.json"}, 1, "stone.json: frame \"out\"");
    expect_failure({"lib", "pack", "stone.json", "-o", "a.lib"}, 1, "stone.json: frame \"out\"");
    expect_failure({"lib", "pack", "stone.json", "-o", "stone.png"}, 1, "would overwrite");
    EXPECT_EQ(folder_.read("a.lib"), before);
}

TEST_F(LibCommands, AUsersMultiatlasIsReplacedOnlyByForce) {
    report_of({"lib", "pack", "stone.png", "--grid", "2x2", "-o", "a.lib"});
    folder_.write("s.multiatlas.json", "{}");
    expect_failure({"lib", "sheet", "a.lib", "-o", "s.png", "--side", "8"}, 1, "--force");
    EXPECT_EQ(report_of({"lib", "sheet", "a.lib", "-o", "s.png", "--side", "8", "--force"})["multiatlas"],
              "s.multiatlas.json");
    EXPECT_EQ(report_of({"lib", "sheet", "a.lib", "-o", "s.png", "--side", "8"})["sheets"].size(), 4);
}

TEST_F(LibCommands, ALibraryWearsItsNamedEntriesAsTiles) {
    report_of({"lib", "pack", "stone.png", "-o", "tiles.lib"});
    const nlohmann::json missing = report_of({"atlas", "check", "tiles.lib"})["missing"];
    EXPECT_EQ(std::count(missing.begin(), missing.end(), "stone"), 0);
    EXPECT_EQ(std::count(missing.begin(), missing.end(), "dirt"), 1);
}

TEST_F(LibCommands, SpritesStandOnABuild) {
    report_of({"lib", "pack", "stone.png", "-o", "a.lib"});
    const Words view{"render", "bar.vox", "--camera", "1.5,1.5,4,0,0", "--size", "64x64", "-o", "out.png"};
    report_of(view);
    const Image bare = read_image(folder_ / "out.png");
    Words with_sprites = view;
    with_sprites.insert(with_sprites.end(), {"--sprites", "a.lib"});
    report_of(with_sprites);
    EXPECT_NE(read_image(folder_ / "out.png"), bare);
}

}  // namespace
}  // namespace voxatlas::test
