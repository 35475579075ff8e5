#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "support/byte_writer.hpp"
#include "support/errors.hpp"
#include "support/registry.hpp"
#include "support/sample_files.hpp"
#include "support/sources.hpp"
#include "support/vox_writer.hpp"
#include "voxatlas/archive/compression.hpp"
#include "voxatlas/formats/world_file.hpp"

namespace voxatlas::test {
namespace {

using namespace std::string_view_literals;

class FlawedFiles : public testing::Test {
protected:
    WorldFile open(const Bytes& bytes, std::string_view file = "odd") {
        warnings_.clear();
        const Warn warn = [this](const std::string& message) { warnings_.push_back(message); };
        return read_world(bytes, file, {.blocks = {shared_registry()}, .warn = warn});
    }

    void expect_same_with_warning(const Bytes& flawed, const Bytes& sound) {
        const WorldFile wanted = open(sound);
        EXPECT_THAT(warnings_, testing::IsEmpty());
        const WorldFile got = open(flawed);
        EXPECT_THAT(warnings_, testing::ElementsAre(testing::StartsWith("odd: ")));
        EXPECT_EQ(list_blocks(*got.source), list_blocks(*wanted.source));
        EXPECT_EQ(got.palette, wanted.palette);
    }

    static Bytes vox_with_colours(std::size_t colours, int used) {
        return VoxWriter().model({2, 1, 1}, {{1, 0, 0, used}}).chunk("RGBA", Bytes(4 * colours, 7)).bytes();
    }

    std::vector<std::string> warnings_;
};

TEST_F(FlawedFiles, AStreamNeedsNoEndAndNoRightLength) {
    const Bytes sound = compress(nbt::write({"", structure_samples().front()}), Wrapper::gzip);
    expect_same_with_warning(Bytes(sound.begin(), sound.end() - 8), sound);
    Bytes flawed = sound;
    flawed.back() ^= 1;
    expect_same_with_warning(flawed, sound);
    flawed[flawed.size() - 5] ^= 1;
    EXPECT_THAT([&] { return open(flawed); }, fails_with("odd: damaged"));

    for (const auto& [header, nodes] : mts_samples()) {
        const Bytes mts = ByteWriter().raw(header).raw(compress(nodes, Wrapper::zlib)).bytes();
        expect_same_with_warning(Bytes(mts.begin(), mts.end() - 4), mts);
    }
}

TEST_F(FlawedFiles, AVoxChunkMayMisstateItsLength) {
    const Bytes sound = vox_with_colours(256, 255);
    const std::vector<std::pair<std::string_view, int>> slips{
        {"MAIN", -12}, {"MAIN", -1}, {"MAIN", 20}, {"SIZE", 12}, {"XYZI", -4}, {"XYZI", 4}, {"RGBA", 12}};
    for (const auto& [kind, error] : slips) {
        SCOPED_TRACE(kind);
        Bytes flawed = sound;
        flawed[as_text(sound).find(kind) + (kind == "MAIN" ? 8 : 4)] += error;
        expect_same_with_warning(flawed, sound);
    }
}

TEST_F(FlawedFiles, AVoxPaletteNeedsOnlyTheColoursInUse) {
    EXPECT_EQ(open(vox_with_colours(255, 255)).palette.value()[254], (Rgba{7, 7, 7, 7}));
    EXPECT_EQ(open(vox_with_colours(16, 16)).palette.value()[15], (Rgba{7, 7, 7, 7}));
    EXPECT_THAT([&] { return open(vox_with_colours(16, 17)); }, fails_with("odd: damaged", "colour 17"));
}

TEST_F(FlawedFiles, ANewerVoxIsTriedAndElseNamed) {
    Bytes newer = vox_with_colours(256, 1);
    newer[4] = 250;
    EXPECT_EQ(open(newer).format, "MagicaVoxel 250");
    newer[8] = 'X';
    EXPECT_THAT([&] { return open(newer); }, fails_with("odd: is a MagicaVoxel file of version 250"));
}

TEST_F(FlawedFiles, AFormatThatWeLackIsNamed) {
    const auto text = [](std::string_view start) { return ByteWriter().text(start).bytes(); };
    const Bytes bedrock = text("\x0A\0\0\x03\x01\0v\x01\0\0\0\0"sv);
    const std::vector<std::pair<Bytes, std::string>> files{
        {bedrock, "Bedrock structure"},
        {ByteWriter().little(4, {10, std::ssize(bedrock)}).raw(bedrock).bytes(),
         "level.dat of a Minecraft Bedrock"},
        {text("PK\x03\x04 levelname.txt"), "Bedrock world"},
        {text("SQLite format 3\0 CREATE TABLE `blocks`"sv), "Luanti world"},
        {text("5:return {}"), "WorldEdit for Luanti"},
        {ByteWriter().little(4, {0x101, 0, 1}).bytes(), "Qubicle"},
        {text("#binvox 1"), "binvox"},
        {text("GOX \x02"), "Goxel"},
        {text("Kvxl"), "KV6"},
        {ByteWriter().little(4, {1, 2, 3}).raw(Bytes(6 + 768)).bytes(), "SLAB6"},
        {compress(text("\x27\x1B\xB7\x88\x02"), Wrapper::gzip), "Minecraft Classic"},
        {nbt::write({"MinecraftLevel", {}}), "Indev"}};
    for (const auto& file : files)
        EXPECT_THAT([&] { return open(file.first); }, fails_with("odd: is ", file.second, "does not read"));
    EXPECT_THAT([&] { return open(text("any"), "map.VXL"); }, fails_with("map.VXL: is an Ace of Spades"));
    EXPECT_NO_THROW(open(vox_with_colours(256, 1), "misnamed.mcstructure"));
}

}  // namespace
}  // namespace voxatlas::test
