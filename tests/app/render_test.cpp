#include <string>

#include "support/command_fixture.hpp"
#include "support/images.hpp"
#include "voxatlas/codec/animated_image.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/file.hpp"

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

TEST_F(RenderCommand, ShowsGlassAsClearAndALampAsGlowing) {
    // From the south: glass before a red wall, a lamp, and a plain block beside that.
    VoxWriter file;
    file.model({3, 2, 1}, {{0, 0, 0, 1}, {0, 1, 0, 216}, {1, 0, 0, 2}, {2, 1, 0, 3}});
    folder_.write("plain.vox", file.bytes());
    file.material(1, {{"_type", "_glass"}, {"_alpha", "0.8"}})
        .material(2, {{"_type", "_emit"}, {"_emit", "1"}});
    folder_.write("materials.vox", file.bytes());
    const auto at_night = [&](const char* name) {
        return render({name, "--from", "south", "--size", "30x10", "--time", "0"});
    };
    const Image plain = at_night("plain.vox");
    const Image picture = at_night("materials.vox");
    EXPECT_LT(plain.at(5, 5).r, plain.at(5, 5).b);
    EXPECT_GT(picture.at(5, 5).r, picture.at(5, 5).b);
    EXPECT_EQ(picture.at(15, 5), (Rgba{0xFF, 0xFF, 0xCC, 255}));
    EXPECT_GT(picture.at(25, 5).r, plain.at(25, 5).r + 60);
}

TEST_F(RenderCommand, WritesATurntableAsOneFilmOrAsNumberedPictures) {
    const Words turn{"render", "bar.vox", "--turntable", "4", "--orbit", "0,-20", "--size", "40x30", "-o"};
    const auto to = [&](const char* output) {
        Words arguments = turn;
        arguments.emplace_back(output);
        return arguments;
    };
    EXPECT_EQ(report_of(to("100%_%02d.png")).at("frames"), 4);
    EXPECT_NE(read_image(folder_ / "100%_00.png"), read_image(folder_ / "100%_03.png"));

    report_of(to("turn.webp"));
    const Bytes bytes = read_file(folder_ / "turn.webp");
    const auto film = AnimatedImage::open(bytes, "turn.webp");
    for (const char* name : {"100%_00.png", "100%_01.png", "100%_02.png", "100%_03.png"})
        EXPECT_LT(share_of_unlike_pixels(film->next_frame(), read_image(folder_ / name), 40), 0.02) << name;

    expect_failure(to("turn.png"), 2, "%d");
}

TEST_F(RenderCommand, DrawsAPictureThatIsWiderThanAnyFramebuffer) {
    report_of({"render", "bar.vox", "--size", "40000x2", "--msaa", "0", "-o", "wide.png"});
    const std::string header = folder_.read("wide.png").substr(16, 8);
    EXPECT_EQ(header, std::string("\0\0\x9C\x40\0\0\0\2", 8));
    expect_failure({"render", "bar.vox", "--size", "65536x2", "-o", "wide.png"}, 2, "65535");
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
