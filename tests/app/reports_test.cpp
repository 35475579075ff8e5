#include "support/command_fixture.hpp"

namespace voxatlas::test {
namespace {

using Reports = CommandTest;

std::vector<std::string> keys_in(const nlohmann::json& object) {
    std::vector<std::string> keys;
    for (const auto& member : object.items()) keys.push_back(member.key());
    return keys;
}

TEST_F(Reports, InfoSaysWhatAFileHolds) {
    EXPECT_EQ(report_of({"info", "bar.vox"}), nlohmann::json::parse(R"({
        "format": "MagicaVoxel 150", "size": [3, 1, 1], "voxels": 3,
        "blocks": {"vox:1": 2, "vox:2": 1}, "unknown": []})"));
    EXPECT_THAT(run({"info", "bar.vox"}).out, testing::HasSubstr("3 x 1 x 1, 3 blocks"));
}

TEST_F(Reports, MeshCountsFacesQuadsAndBytes) {
    const nlohmann::json report = report_of({"mesh", "bar.vox"});
    EXPECT_EQ(report.at("voxels"), 3);
    EXPECT_EQ(report.at("faces"), 14);
    EXPECT_EQ(report.at("quads"), 10);
    EXPECT_EQ(report.at("bytes"), 80);
    EXPECT_TRUE(report.at("ms").is_number());
    EXPECT_EQ(report_of({"mesh", "bar.vox", "--mesher", "faces"}).at("quads"), 14);
}

TEST_F(Reports, BothMeshersFindTheSameFacesInTerrain) {
    const auto mesh = [&](const char* mesher) {
        return report_of({"mesh", "--seed", "3", "--bounds", "-20,0,-20,20,256,20", "--mesher", mesher});
    };
    const nlohmann::json greedy = mesh("greedy");
    EXPECT_EQ(greedy.at("faces"), mesh("faces").at("quads"));
    EXPECT_LT(greedy.at("quads"), greedy.at("faces"));
}

TEST_F(Reports, BenchMeshAgreesWithItsPeers) {
    const nlohmann::json report =
        report_of({"bench", "mesh", "--bounds", "-20,0,-20,20,256,20", "--repeat", "1"});
    for (const char* key : {"faces", "quads", "ms", "cold_ms"}) EXPECT_GT(report.at(key), 0) << key;
    for (const char* peer : {"stb_voxel_render", "plain_loop"})
        EXPECT_GT(report.at("peers").at(peer).at("faces"), 0) << peer;
    EXPECT_EQ(report.at("peers").at("plain_loop").at("faces"),
              report.at("peers").at("stb_voxel_render").at("faces"));
    EXPECT_TRUE(report_of({"bench", "mesh", "bar.vox", "--no-peers"}).at("peers").empty());
}

TEST_F(Reports, BenchUvGivesEachRate) {
    const nlohmann::json report = report_of({"bench", "uv", "--isa", "portable"});
    const nlohmann::json& rates = report.at("uvs_per_s");
    EXPECT_THAT(keys_in(rates), testing::ElementsAre("best", "corner_function", "table"));
    for (const auto& rate : rates.items()) EXPECT_GT(rate.value(), 0) << rate.key();
    EXPECT_EQ(report.at("isa"), "portable");
    EXPECT_GT(report.at("memset_uvs_per_s"), 0);
}

}  // namespace
}  // namespace voxatlas::test
