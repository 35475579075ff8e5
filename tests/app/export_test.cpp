#include <string>

#include "support/command_fixture.hpp"
#include "support/images.hpp"
#include "support/patterns.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::test {
namespace {

class ExportCommand : public CommandTest {
protected:
    nlohmann::json export_terrain(const std::string& output, Words options = {}) {
        options.insert(options.begin(), {"mesh", "--bounds", "-20,0,-20,20,256,20", "-o", output});
        return report_of(options);
    }
};

TEST_F(ExportCommand, ListsItsFilesBesideTheChosenMeshersFigures) {
    write_png(folder_ / "tiles.png", gradient_image(64, 64));
    const nlohmann::json report = report_of({"mesh", "bar.vox", "--atlas", "tiles.png", "-o", "bar.OBJ"});
    EXPECT_EQ(report.at("faces"), 14);
    EXPECT_EQ(report.at("quads"), 10);
    EXPECT_EQ(report.at("files"), nlohmann::json({"bar.OBJ", "bar.mtl", "bar_atlas.png"}));
    EXPECT_EQ(crop(read_image(folder_ / "bar_atlas.png"), {2, 2, 4, 4}),
              crop(gradient_image(64, 64), {0, 0, 4, 4}));
}

TEST_F(ExportCommand, OnlyOptionsThatChangeTheLookChangeTheBytes) {
    const auto bytes_with = [&](const Words& options) {
        export_terrain("land.glb", options);
        return folder_.read("land.glb");
    };
    const std::string plain = bytes_with({"--threads", "1"});
    EXPECT_TRUE(plain == bytes_with({"--threads", "3", "--mesher", "faces"}));
    EXPECT_FALSE(plain == bytes_with({"--no-ao"}));
    EXPECT_FALSE(plain == bytes_with({"--no-tint"}));
}

TEST_F(ExportCommand, RefusesWhatItCannotWrite) {
    expect_failure({"mesh", "bar.vox", "-o", "bar.stl"}, 2, "bar.stl: this command writes .glb, .obj");
    expect_failure({"mesh", "bar.vox", "-o", "gone/bar.glb"}, 1, "gone/bar.glb: cannot write it");
}

TEST_F(ExportCommand, NeverOverwritesItsInputs) {
    write_png(folder_ / "bar_atlas.png", gradient_image(64, 64));
    folder_.write("world.mtl", folder_.read("bar.vox"));
    expect_failure({"mesh", "bar.vox", "--atlas", "./bar_atlas.png", "-o", "bar.obj"}, 1,
                   "bar_atlas.png: this command reads that file");
    expect_failure({"mesh", "world.mtl", "-o", "world.obj"}, 1, "world.mtl: this command reads that file");
    EXPECT_THAT(folder_.names(), testing::ElementsAre("bar.vox", "bar_atlas.png", "world.mtl"));
}

TEST_F(ExportCommand, AssimpFindsEveryTriangle) {
    if (!is_installed("assimp")) GTEST_SKIP() << "assimp is not installed (Debian: assimp-utils)";
    for (const char* output : {"мой мир.glb", "мой мир.obj"}) {
        const int faces = export_terrain(output).at("faces");
        const Outcome outcome = Process({"assimp", "info", output, "--raw"}, {folder_.path()}).wait();
        EXPECT_EQ(outcome.status, 0) << outcome.out;
        EXPECT_THAT(outcome.out, has_pattern("Faces: +" + std::to_string(2 * faces) + "\n"));
        EXPECT_THAT(outcome.out, has_pattern("'\\*0'|_atlas\\.png'"));
    }
}

}  // namespace
}  // namespace voxatlas::test
