// The user's other files stay as they are, whatever is asked and however it ends.

#include <csignal>
#include <string>

#include "support/command_fixture.hpp"
#include "support/images.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/file.hpp"

namespace voxatlas::test {
namespace {

class UserFiles : public CommandTest {
protected:
    UserFiles() {
        write_png(folder_ / "atlas.png", gradient_image(64, 64));
        make_folder(folder_ / "tiles");
        write_png(folder_ / "tiles/stone.png", gradient_image(16, 16));
    }

    void expect_kept(const std::string& file, const Words& arguments, const std::string& message) {
        const std::string before = folder_.read(file);
        expect_failure(arguments, 1, message);
        EXPECT_TRUE(folder_.read(file) == before) << file;
    }

    /// Runs a shell command, in which "$@" is the program with `arguments`.
    Outcome in_shell(const std::string& script, const Words& arguments) {
        Words command{"sh", "-c", script, "sh"};
        for (const std::string& word : voxatlas_command(arguments)) command.push_back(word);
        return Process(command, {folder_.path()}).wait();
    }
};

TEST_F(UserFiles, NoOutputDestroysAnInput) {
    const std::string refusal = "this command reads that file";
    std::filesystem::create_symlink("atlas.png", folder_ / "link.png");
    expect_kept("atlas.png", {"render", "bar.vox", "--atlas", "atlas.png", "-o", "./link.png"}, refusal);
    expect_kept("tiles/stone.png", {"render", "bar.vox", "--atlas", "tiles", "-o", "tiles/stone.png"},
                refusal);
    expect_kept("tiles/stone.png", {"atlas", "build", "tiles", "-o", "tiles/stone.png", "--force"}, refusal);
    expect_kept("tiles/stone.png", {"lib", "pack", "tiles", "-o", "tiles/stone.png"}, refusal);
    expect_kept("bar.vox", {"bar.vox", "--stats", "bar.vox"}, refusal);
    expect_failure({"--save", "new.voxatlas", "--stats", "./new.voxatlas"}, 1, "--save names that file too");

    folder_.write("007.png", folder_.read("atlas.png"));
    expect_kept("007.png", {"atlas", "split", "007.png", "-o", "."}, refusal);
    report_of({"lib", "pack", "tiles", "-o", "stone.png"});
    expect_kept("stone.png", {"lib", "sheet", "stone.png", "-o", "stone.png"}, refusal);
    expect_kept("stone.png", {"lib", "extract", "stone.png", "-o", "."}, "overwritten by its own entry");
}

TEST_F(UserFiles, AnOutputMayLieAmongTheInputs) {
    for (int turn = 0; turn < 2; ++turn)
        report_of({"render", "bar.vox", "--atlas", "tiles", "--size", "8x8", "-o", "tiles/view.png"});
    EXPECT_EQ(read_image(folder_ / "tiles/view.png").width, 8);
}

TEST_F(UserFiles, ASideFileReplacesOnlyOneOfOurs) {
    report_of({"lib", "pack", "tiles", "-o", "run.lib"});
    const std::vector<std::pair<std::string, Words>> cases{
        {"game.toml", {"atlas", "build", "tiles", "-o", "game.png"}},
        {"package.json", {"lib", "sheet", "run.lib", "-o", "package.png"}},
        {"house.mtl", {"mesh", "bar.vox", "-o", "house.obj"}},
        {"barn_atlas.png", {"mesh", "bar.vox", "-o", "barn.obj"}}};
    for (const auto& [theirs, arguments] : cases) {
        folder_.write(theirs, "by hand");
        expect_kept(theirs, arguments, theirs + ": would be replaced, and voxatlas did not write it");
        EXPECT_FALSE(std::filesystem::exists(folder_ / arguments.back()));
        Words forced = arguments;
        forced.emplace_back("--force");
        report_of(forced);
        EXPECT_NE(folder_.read(theirs), "by hand");
        report_of(arguments);
    }
}

#if !defined(_WIN32)
TEST_F(UserFiles, AMessageThatCannotBePrintedStopsNothing) {
    // The damaged tile is a warning.
    folder_.write("tiles/dirt.png", "damaged");
    const Words warns{"mesh", "bar.vox", "--atlas", "tiles", "-o", "bar.glb"};
    ASSERT_THAT(run(warns).err, testing::HasSubstr("warning"));
    const std::string model = folder_.read("bar.glb");
    for (const std::string redirection : {"2>/dev/full", "2>&-"}) {
        std::filesystem::remove(folder_ / "bar.glb");
        EXPECT_EQ(in_shell("\"$@\" " + redirection, warns).status, 0) << redirection;
        EXPECT_TRUE(folder_.read("bar.glb") == model) << redirection;
        EXPECT_EQ(in_shell("\"$@\" " + redirection, {"info", "gone.vox"}).status, 1) << redirection;
    }
}

TEST_F(UserFiles, AnInterruptedWriterLeavesNothingBehind) {
    // So many that packing them outlasts the wait for its file.
    Words arguments{"lib", "pack", "--codec", "png", "--threads", "1", "-o", "out/big.lib"};
    write_png(folder_ / "noise.png", noise_image(512, 512));
    arguments.insert(arguments.end(), 2000, "noise.png");
    make_folder(folder_ / "out");
    Process packing(voxatlas_command(arguments), {folder_.path()});
    ASSERT_TRUE(eventually([&] { return !std::filesystem::is_empty(folder_ / "out"); }));
    EXPECT_EQ(packing.stop(SIGTERM).status, 128 + SIGTERM);
    EXPECT_TRUE(std::filesystem::is_empty(folder_ / "out"));
}
#endif

TEST_F(UserFiles, MayHaveNamesInAnyScript) {
    const std::string folder = "\u0437\u0430\u043C\u043E\u043A \u57CE \U0001F3F0/";
    folder_.write(folder + "tiles/stone.png", folder_.read("tiles/stone.png"));
    for (const std::string name : {"\u00E9.schem", "\u05D0.voxatlas"}) {
        report_of({"convert", "bar.vox", "-o", folder + name});
        EXPECT_EQ(report_of({"info", folder + name})["voxels"], 3);
    }
    report_of({"lib", "pack", folder + "tiles", "-o", folder + "\u732B.lib"});
    EXPECT_TRUE(file_status(folder_ / (folder + "\u732B.lib")));
    expect_failure({"info", folder + "gone.vox"}, 1, folder + "gone.vox");
}

TEST_F(UserFiles, ConvertReplacesItsInputOnlyWithBlocks) {
    for (const std::string file : {"a.vox", "a.schem", "a.litematic", "a.nbt", "a.mts", "a.voxatlas"}) {
        report_of({"convert", "bar.vox", "-o", file});
        expect_kept(file, {"convert", file, "--bounds", "50,50,50,60,60,60", "-o", file}, "no blocks");
        report_of({"convert", file, "--bounds", "0,0,0,2,1,1", "-o", file});
        EXPECT_EQ(report_of({"info", file})["voxels"], 2) << file;
    }
}

TEST_F(UserFiles, ConvertChecksItsOutputBeforeItReadsTheWorld) {
    expect_failure({"convert", "missing.vox", "-o", "nowhere/a.schem"}, 1, "nowhere/a.schem");
    std::filesystem::create_symlink("atlas.png", folder_ / "link.vox");
    expect_kept("atlas.png", {"convert", "bar.vox", "--atlas", "atlas.png", "-o", "link.vox"},
                "reads that file");
}

TEST_F(UserFiles, ProgressShowsOnlyOnATerminal) {
    if (!is_installed("script")) GTEST_SKIP() << "this needs script, to make a terminal";
    const Words count{"info", "bar.vox", "--threads", "1"};
    EXPECT_EQ(run(count).err, "");
    EXPECT_THAT(in_shell("script -qec \"'$1' $2 $3 $4 $5\" /dev/null", count).out,
                testing::HasSubstr("Counting ["));
    const Words convert{"convert", "bar.vox", "-o", "a.schem"};
    EXPECT_THAT(in_shell("script -qec \"'$1' $2 $3 $4 $5\" /dev/null", convert).out,
                testing::HasSubstr("Converting ["));
}

}  // namespace
}  // namespace voxatlas::test
