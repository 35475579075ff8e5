#include <gmock/gmock.h>

#include "formats/anvil_fixture.hpp"
#include "support/refusal.hpp"
#include "support/registry.hpp"
#include "support/sample_files.hpp"
#include "support/sources.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/saves/open_world.hpp"

namespace voxatlas::test {
namespace {

// The end of a zlib stream and its checksum, which hold no data.
constexpr std::size_t kZlibEndBytes = 6;

void expect_every_prefix_refused(const Bytes& whole) {
    const auto read = [](ByteSpan bytes) {
        static_cast<void>(read_world(bytes, "cut", {.blocks = {shared_registry()}}));
    };
    read(whole);
    EXPECT_THAT(accepted_truncations(whole, "cut: ", read), testing::IsEmpty());
}

// Only what follows the data may be lost: the end of a stream and its checksum, or a colour that has no
// index.
void expect_every_loss_of_data_refused(const Bytes& whole, std::size_t spare_bytes) {
    const BlockList blocks = list_blocks(*read_world(whole, "cut", {.blocks = {shared_registry()}}).source);
    const auto read = [&](ByteSpan bytes) {
        int warnings = 0;
        const Warn warn = [&](const std::string& /*message*/) { ++warnings; };
        const WorldFile world = read_world(bytes, "cut", {.blocks = {shared_registry()}, .warn = warn});
        EXPECT_EQ(list_blocks(*world.source), blocks);
        EXPECT_GT(warnings, 0);
    };
    EXPECT_THAT(accepted_truncations(whole, "cut: ", read),
                testing::Each(testing::Ge(whole.size() - spare_bytes)));
}

TEST(Truncation, RefusesEveryLossOfDataInVoxAndMts) {
    for (const Bytes& file : vox_samples()) expect_every_loss_of_data_refused(file, 4);
    for (const auto& [header, nodes] : mts_samples())
        expect_every_loss_of_data_refused(
            ByteWriter().raw(header).raw(compress(nodes, Wrapper::zlib)).bytes(), kZlibEndBytes);
}

TEST(Truncation, RefusesEveryLossOfDataInEachNbtFormatPackedOrPlain) {
    for (const auto samples : {sponge_samples, legacy_schematic_samples, litematic_samples, structure_samples,
                               classic_world_samples}) {
        const Bytes plain = nbt::write({"", samples().back()});
        expect_every_prefix_refused(plain);
        expect_every_loss_of_data_refused(compress(plain, Wrapper::gzip), 10);
    }
}

TEST(Truncation, ARegionNeedsAllOfAChunkButNotThePaddingAfterIt) {
    constexpr std::size_t kHeaders = 8192 + 5;
    const Bytes chunk =
        compress(nbt::write({"", recent_chunk(0, 0, 0, {"air", "stone"}, {{5, 1}})}), Wrapper::zlib);
    Bytes region = RegionWriter().raw(0, 2, chunk).bytes();
    const BlockList blocks = list_blocks(*read_world(region, "cut").source);
    region.resize(kHeaders + chunk.size());
    EXPECT_EQ(list_blocks(*read_world(region, "cut").source), blocks);
    const auto read = [&](ByteSpan bytes) {
        EXPECT_EQ(list_blocks(*read_world(bytes, "cut", {.blocks = {shared_registry()}}).source), blocks);
    };
    EXPECT_THAT(accepted_truncations(region, "cut: ", read),
                testing::Each(testing::Ge(region.size() - kZlibEndBytes)));
}

// In place: some file systems flush a file that is renamed over another.
void for_each_prefix_in_place(const std::filesystem::path& path, const std::function<void()>& visit) {
    File file = File::open_to_edit(path);
    for (std::uint64_t size = file.size(); size-- > 0 && !testing::Test::HasFailure();) {
        SCOPED_TRACE(size);
        file.truncate(size);
        visit();
    }
}

TEST(Truncation, ASaveWarnsOfACutLevelFileOrOversizedChunk) {
    constexpr int kZlibInOwnFile = 130;
    for (const char* cut : {"level.dat", "region/c.0.0.mcc"}) {
        const TempFolder save;
        save.write("level.dat", compress(nbt::write({"", level_dat_samples().back()}), Wrapper::gzip));
        save.write("region/r.0.0.mca", RegionWriter().raw(0, kZlibInOwnFile, {}).bytes());
        save.write("region/c.0.0.mcc",
                   compress(nbt::write({"", recent_chunk(0, 0, 0, {"air"})}), Wrapper::zlib));
        const auto warnings = [&] {
            std::vector<std::string> heard;
            const Warn warn = [&](const std::string& message) { heard.push_back(message); };
            static_cast<void>(
                open_world(save.path(), {.blocks = {shared_registry()}, .warn = warn}).source->load({0, 0}));
            return heard;
        };
        EXPECT_THAT(warnings(), testing::IsEmpty());
        const bool is_level = std::string_view(cut) == "level.dat";
        const char* named = is_level ? "level.dat: " : "r.0.0.mca: chunk 0, 0: ";
        File::open_to_edit(save / cut).truncate(save.read(cut).size() - (is_level ? 0 : kZlibEndBytes));
        for_each_prefix_in_place(
            save / cut, [&] { EXPECT_THAT(warnings(), testing::ElementsAre(testing::HasSubstr(named))); });
    }
}

TEST(Truncation, RefusesEveryPrefixOfASavedWorld) {
    const TempFolder folder;
    const std::filesystem::path path = folder / "cut.voxatlas";
    save_world(path, {.source = build_of({{{{0, 0, 0}, {2, 2, 3}}, "stone"}})});
    for_each_prefix_in_place(path, [&] {
        try {
            ADD_FAILURE() << "opened as " << open_world(path, {.blocks = {shared_registry()}}).format;
        } catch (const Error& error) {
            EXPECT_TRUE(std::string_view(error.what()).starts_with(path.string())) << error.what();
        }
    });
}

}  // namespace
}  // namespace voxatlas::test
