#include <string>

#include "support/command_fixture.hpp"
#include "support/images.hpp"
#include "voxatlas/codec/image_file.hpp"

namespace voxatlas::test {
namespace {

class RenderCommand : public CommandTest {
protected:
    Image render(Words arguments) {
        arguments.insert(arguments.begin(), {"render", "-o", "out.png"});
        report_of(arguments);
        return read_image(folder_ / "out.png");
    }
};

TEST_F(RenderCommand, DrawsAVoxFileInItsPaletteOnAClearBackground) {
    const Image picture = render({"bar.vox", "--unlit", "--background", "00000000", "--size", "3x3",
                                  "--camera", "1.5,0.5,5,0,0", "--ortho", "3", "--msaa", "0"});
    Image expected(3, 3);
    expected.at(0, 1) = expected.at(1, 1) = kWhite;
    expected.at(2, 1) = {0xFF, 0xFF, 0xCC, 255};
    EXPECT_EQ(picture, expected);
}

TEST_F(RenderCommand, FramesABuildFromTheSideThatItIsAskedFor) {
    const auto left_end_from = [&](const char* side) {
        return render({"bar.vox", "--unlit", "--size", "30x10", "--from", side}).at(5, 5);
    };
    EXPECT_EQ(left_end_from("south"), kWhite);
    EXPECT_EQ(left_end_from("north"), (Rgba{0xFF, 0xFF, 0xCC, 255}));
}

TEST_F(RenderCommand, DrawsTheSameTerrainOnAnyNumberOfThreads) {
    const auto terrain = [&](const char* threads) {
        return render({"--size", "160x90", "--distance", "96", "--no-lod", "--threads", threads});
    };
    const Image picture = terrain("1");
    EXPECT_GT(count_colours(picture), 500U);
    EXPECT_EQ(terrain("3"), picture);
}

TEST_F(RenderCommand, LeavesTheOldPictureAfterAFailure) {
    folder_.write("out.png", "old");
    expect_failure({"render", "gone.vox", "-o", "out.png"}, 1, "gone.vox");
    EXPECT_EQ(folder_.read("out.png"), "old");
}

TEST_F(RenderCommand, RefusesADriverOlderThanOpenGl33) {
    const Words arguments{"render", "bar.vox", "-o", "out.png", "--size", "8x8"};
    if (report_of(arguments).at("renderer").get<std::string>().find("llvmpipe") == std::string::npos) {
        GTEST_SKIP() << "only Mesa's software driver is known to pose as an older one";
    }
    expect_failure(arguments, 1, "OpenGL 3.3", {"MESA_GL_VERSION_OVERRIDE=3.1"});
}

}  // namespace
}  // namespace voxatlas::test
