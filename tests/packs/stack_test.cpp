#include <string>
#include <vector>

#include "packs/pack_kit.hpp"
#include "support/errors.hpp"
#include "voxatlas/blocks/texture_pack.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/find_game.hpp"

namespace voxatlas::test {
namespace {

class PackStacks : public PackKitTest {
protected:
    [[nodiscard]] Image pixels_of(const std::string& texture) const {
        return loaded_.theme.atlas.pixels_of(loaded_.theme.textures.at(texture).area);
    }
};

TEST_F(PackStacks, TakeATextureFromTheTopPackThatHasItUnderAnyName) {
    open({PackKit()
              .texture("minecraft:blocks/planks_oak", flat_png(kRed))
              .texture("minecraft:blocks/dirt", {}),
          PackKit()
              .texture("minecraft:block/oak_planks", flat_png(kBlue))
              .texture("minecraft:block/dirt", flat_png(kGreen))});
    EXPECT_EQ(colour_in(loaded_.theme, "oak_stairs"), kRed);
    EXPECT_EQ(colour_in(loaded_.theme, "dirt"), kGreen);
    EXPECT_THAT(loaded_.problems, testing::ElementsAre(is_problem("dirt.png", "empty")));
}

TEST_F(PackStacks, LieBeneathAnAtlasImageWhoseTilesKeepTheirPlaces) {
    folder_.write("atlas.png", flat_png(kRed, 32, 32));
    folder_.write("atlas.toml", "grid = [2, 2]\n[blocks]\nstone = [2, 2]");
    const PackKit base =
        PackKit().block("marble", cube_of("block/stone")).texture("minecraft:block/dirt", flat_png(kBlue));
    const Theme theme =
        load_theme(folder_ / "atlas.png", {.bases = {write_zip(folder_ / "b.jar", base.files)}}).theme;
    EXPECT_EQ(look_in(theme, "kit:marble").area, (Tile{2, 2}));
    EXPECT_EQ(colour_in(theme, "dirt"), kBlue);
    EXPECT_EQ(look_in(theme, "vox:3").area, (Tile{1, 2}));
}

TEST_F(PackStacks, LayOnlyTheOverlaysOfTheNewestFormat) {
    PackKit pack;
    pack.file("pack.mcmeta", R"({"overlays": {"entries": [
        {"directory": "first", "formats": [18, 999]}, {"directory": "second", "min_format": [65, 0], "max_format": 999},
        {"directory": "past", "formats": {"min_inclusive": 18, "max_inclusive": 22}}]}})");
    const auto paint = [&](std::string_view overlay, std::string_view name, Rgba colour) {
        pack.files[fmt::format("{}assets/minecraft/textures/block/{}.png", overlay, name)] = flat_png(colour);
    };
    paint("", "stone", kRed);
    paint("first/", "stone", kGreen);
    paint("second/", "stone", kBlue);
    paint("past/", "stone", kGrey);
    paint("unlisted/", "dirt", kGrey);
    open({pack});
    EXPECT_EQ(colour_in(loaded_.theme, "stone"), kBlue);
    EXPECT_TRUE(loaded_.theme.textures.at("minecraft:block/dirt").stand_in);
}

TEST_F(PackStacks, RenameCutRecolourAndRemoveAsTheirAtlasSourcesSay) {
    const Image sheet = gradient_image(32, 16);
    PackKit pack;
    for (const char* name : {"moved/a", "single", "half", "plain_blue", "gone"})
        pack.block(fmt::format("b{}", pack.files.size()), cube_of(fmt::format("kit:{}", name)));
    pack.texture("elsewhere/a", flat_png(kGreen))
        .texture("sheet", encode_png(sheet))
        .texture("gone", flat_png(kRed));
    pack.texture("plain", flat_png(kRed)).texture("blue", flat_png(kBlue));
    pack.file("assets/minecraft/atlases/blocks.json", R"({"sources": [
        {"type": "directory", "source": "elsewhere", "prefix": "moved/"},
        {"type": "minecraft:single", "resource": "kit:blue", "sprite": "kit:single"},
        {"type": "unstitch", "resource": "kit:sheet", "divisor_x": 2,
         "regions": [{"sprite": "kit:half", "x": 1, "y": 0, "width": 1, "height": 1}]},
        {"type": "paletted_permutations", "textures": ["kit:plain"], "palette_key": "kit:plain",
         "permutations": {"blue": "kit:blue"}},
        {"type": "filter", "pattern": {"namespace": "kit", "path": "^go.*"}}]})");
    open({pack});
    EXPECT_EQ(pixels_of("kit:moved/a").at(0, 0), kGreen);
    EXPECT_EQ(pixels_of("kit:single").at(0, 0), kBlue);
    EXPECT_EQ(pixels_of("kit:half"), crop(sheet, {16, 0, 16, 16}));
    EXPECT_EQ(pixels_of("kit:plain_blue").at(0, 0), kBlue);
    EXPECT_THAT(loaded_.problems, testing::ElementsAre(is_problem(".json", "needs the texture kit:gone")));
}

TEST_F(PackStacks, TakeOnlyEntitySheetsThatFitOurModels) {
    open({PackKit()
              .texture("minecraft:entity/chest/normal", flat_png(kRed, 128, 128))
              .texture("minecraft:entity/zombie/zombie", flat_png(kRed, 64, 32))
              .texture("minecraft:entity/bed/silver", flat_png(kBlue, 64, 64))});
    EXPECT_EQ(pixels_of("minecraft:entity/chest/normal"), Image(128, 128, kRed));
    EXPECT_EQ(pixels_of("minecraft:entity/bed/light_gray"), Image(64, 64, kBlue));
    EXPECT_TRUE(loaded_.theme.textures.at("minecraft:entity/zombie/zombie").stand_in);
}

TEST_F(PackStacks, AreWholeTilesToAGameThatOpensThem) {
    const Image small = gradient_image(8, 8);
    const PackKit mod = PackKit().block("marble", cube_of("kit:marble")).texture("marble", encode_png(small));
    const FileSet own{{"stone.png", flat_png(kRed, 32, 32)}, {"dirt.png", flat_png(kRed, 32, 32)}};
    const TexturePack pack =
        TexturePack::open(write_zip(folder_ / "pack.zip", own),
                          TexturePackOptions{.bases = {write_zip(folder_ / "mod.jar", mod.files)}});
    const Atlas atlas{pack.atlas(), pack.grid()};
    const auto tile_of = [&](std::string_view state) {
        return atlas.pixels_of(pack.texture_of(state, Face::north).tile);
    };
    EXPECT_EQ(tile_of("stone"), Image(32, 32, kRed));
    EXPECT_EQ(tile_of("kit:marble"), scale(small, 32, 32));
    EXPECT_EQ(tile_of("granite"), scale(picture_in(builtin_theme(), "granite"), 32, 32));
    EXPECT_GT(count_colours(tile_of("chest")), 1U);
}

TEST(FindGame, TakesTheNewestVersionOfAnyLauncher) {
    const TempFolder folder;
    const std::vector<std::filesystem::path> launchers{folder / "official", folder / "prism"};
    const auto newest = [&] { return find_game(launchers).filename().string(); };
    const auto install = [&](const std::string& version, std::string_view description) {
        const std::string stem = fmt::format("versions/{0}/{0}", version);
        write_folder(launchers[0],
                     {{stem + ".jar", bytes_of("PK")}, {stem + ".json", bytes_of(description)}});
    };
    EXPECT_THAT(newest, fails_with("game: no version", "prism"));
    install("1.9", R"({"releaseTime": "2016-02-29"})");
    install("1.20.1", R"({"releaseTime": "2023-06-12"})");
    install("fabric-1.9", R"({"releaseTime": "2030-01-01", "inheritsFrom": "1.9"})");
    EXPECT_EQ(newest(), "1.20.1.jar");
    install("25w14a", R"({"releaseTime": "2025-04-01"})");
    EXPECT_EQ(newest(), "25w14a.jar");
    write_folder(launchers[1],
                 {{"libraries/com/mojang/minecraft/26.1/minecraft-26.1-client.jar", bytes_of("PK")}});
    EXPECT_EQ(newest(), "minecraft-26.1-client.jar");
}

}  // namespace
}  // namespace voxatlas::test
