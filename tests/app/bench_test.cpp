#include "support/command_fixture.hpp"

namespace voxatlas::test {
namespace {

using Benchmarks = CommandTest;

TEST_F(Benchmarks, FlyDrawsTheWorldWithOneUpload) {
    const nlohmann::json report = report_of({"bench", "fly", "bar.vox", "--frames", "3", "--size", "64x64"});
    EXPECT_EQ(report["atlas_uploads"], 1);
    EXPECT_EQ(report["draw_calls"], 1);
    EXPECT_GT(report["quads"], 0);
    EXPECT_LE(report["frame_ms"]["median"], report["frame_ms"]["max"]);
}

TEST_F(Benchmarks, LightCountsTheMeshWithAndWithoutIt) {
    const nlohmann::json report = report_of({"bench", "light", "bar.vox"});
    EXPECT_EQ(report["unlit_bytes"], 10 * 8);
    EXPECT_GE(report["bytes"], report["unlit_bytes"]);
}

}  // namespace
}  // namespace voxatlas::test
