#include "app/bench/bench_table.hpp"
#include "support/command_fixture.hpp"

namespace voxatlas::test {
namespace {

using Benchmarks = CommandTest;

TEST_F(Benchmarks, FlyDrawsTheWorldWithOneUpload) {
    const nlohmann::json report = report_of({"bench", "fly", "bar.vox", "--frames", "3", "--size", "64x64"});
    EXPECT_EQ(report["atlas_uploads"], 1);
    EXPECT_EQ(report["draw_calls"], 1);
    // The top and the front of each colour. A GPU is also sent one end, which faces away.
    EXPECT_THAT(report["quads"].get<int>(), testing::AnyOf(4, 5));
}

TEST_F(Benchmarks, FlySplitsAFrameIntoPartsThatAddUp) {
    const nlohmann::json report = report_of({"bench", "fly", "bar.vox", "--frames", "1", "--size", "64x64"});
    double sum = 0;
    for (const char* part : {"update", "submit", "wait"}) sum += report["split_ms"].at(part).get<double>();
    EXPECT_GT(sum, 0);
    for (const char* figure : {"median", "p99", "max"})
        EXPECT_DOUBLE_EQ(report["frame_ms"].at(figure).get<double>(), sum) << figure;
}

TEST_F(Benchmarks, LightCountsTheMeshWithAndWithoutIt) {
    const nlohmann::json report = report_of({"bench", "light", "bar.vox"});
    EXPECT_EQ(report["unlit_bytes"], 10 * 8);
    EXPECT_GE(report["bytes"], report["unlit_bytes"]);
    EXPECT_EQ(report["peers"]["stb_voxel_render"]["faces"], report_of({"bench", "mesh", "bar.vox"})["faces"]);
    EXPECT_TRUE(report_of({"bench", "light", "bar.vox", "--no-peers"})["peers"].empty());
}

TEST_F(Benchmarks, EmbedMakesTheVerticesOfEveryFace) {
    const nlohmann::json report = report_of({"bench", "embed", "bar.vox"});
    EXPECT_EQ(report["faces"], report_of({"bench", "mesh", "bar.vox", "--no-peers"})["faces"]);
    EXPECT_EQ(report["chunks"], 1);
}

TEST(BenchTable, PutsAWholePathBesideItsLimit) {
    const app::Json results = app::Json::parse(R"({
        "mesh": {"ms": 1.0}, "light": {"ms": 4.0}, "embed": {"make_chunk_ms": 3.0, "memcpy_ms": 2.0}})");
    EXPECT_EQ(app::bench_table(results),
              "benchmark  measure                     value  unit\n"
              "light      meshed and lit               4.00  ms\n"
              "embed      make_chunk                   3.00  ms\n"
              "embed        over a memcpy of its ids   1.50  times\n"
              "mesh       voxatlas                     1.00  ms\n");
}

TEST_F(Benchmarks, SaveReadsTheTerrainBackBesideZlib) {
    const nlohmann::json report = report_of({"bench", "save"});
    EXPECT_EQ(report["chunks"], 256);
    EXPECT_EQ(report["blocks"], report_of({"info", "--bounds", "0,-64,0,256,512,256"})["voxels"]);
    for (const char* figure : {"zlib_ms", "count_ms", "coarse_ms", "cached_ms"})
        EXPECT_GT(report.at(figure), 0);
}

TEST(BenchTable, AlignsTheFiguresThatThereAre) {
    const app::Json results = app::Json::parse(R"({
        "mesh": {"faces": 1234567, "ms": 0.5, "isa": "avx2", "peers": {"plain_loop": {"ms": 12.34}}},
        "fly": {"distance": null, "frame_ms": {"median": 123.4}, "mesh_bytes": 2500000}})");
    EXPECT_EQ(app::bench_table(results),
              "benchmark  measure           value  unit\n"
              "fly        median frame        123  ms\n"
              "fly        meshes             2.50  MB\n"
              "mesh       visible       1,234,567  faces\n"
              "mesh       voxatlas          0.500  ms\n"
              "mesh       plain_loop         12.3  ms\n");
}

}  // namespace
}  // namespace voxatlas::test
