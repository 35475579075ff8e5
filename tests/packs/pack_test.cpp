#include <string>
#include <vector>

#include "packs/theme_fixture.hpp"
#include "support/errors.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/detail/pictures.hpp"

namespace voxatlas::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;
using Packs = ThemeTest;

TEST_F(Packs, FindOneTextureUnderEveryGamesNameAndFolder) {
    for (const std::string path :
         {"assets/minecraft/textures/block/oak_planks.png", "Mein Päck/textures/blocks/planks_oak.PNG",
          "wrapper\\minecraft\\textures\\block\\oak_planks.png", "game/default/default_wood.png",
          "Oak Planks.png"}) {
        const LoadedTheme loaded = load({{path, flat_png(kRed)}}, {.review = true});
        EXPECT_EQ(colour_in(loaded.theme, "oak_planks"), kRed) << path;
        EXPECT_THAT(loaded.missing, Not(Contains("oak_planks")));
    }
}

TEST_F(Packs, PreferBlocksToItemsAndMinecraftToMods) {
    const Theme theme = load({{"assets/minecraft/textures/item/stone.png", flat_png(kBlue)},
                              {"assets/amod/textures/block/stone.png", flat_png(kGreen)},
                              {"assets/minecraft/textures/block/stone.png", flat_png(kRed)}})
                            .theme;
    EXPECT_EQ(colour_in(theme, "stone"), kRed);
}

TEST_F(Packs, TakeWhatTheyLackFromTheDefaultTheme) {
    const LoadedTheme loaded = load({{"stone.png", flat_png(kRed)}}, {.review = true});
    EXPECT_EQ(loaded.theme.textures.size(), builtin_theme().textures.size());
    EXPECT_EQ(picture_in(loaded.theme, "dirt"), picture_in(builtin_theme(), "dirt"));
    EXPECT_THAT(loaded.missing, Contains("dirt"));
}

TEST_F(Packs, KeepEveryTexelWithTilesOfTheCommonestSize) {
    const FileSet files{{"stone.png", flat_png(kRed, 24, 24)},
                        {"dirt.png", flat_png(kRed, 24, 24)},
                        {"gravel.png", encode_png(gradient_image(64, 64))},
                        {"sand.png", encode_png(gradient_image(12, 12))}};
    const LoadedTheme loaded = load(files, {.review = true});
    EXPECT_EQ(loaded.theme.atlas.tile_width(), 24);
    EXPECT_EQ(picture_in(loaded.theme, "sand"), gradient_image(12, 12));
    EXPECT_EQ(picture_in(loaded.theme, "gravel"), gradient_image(64, 64));
    EXPECT_THAT(loaded.problems,
                ElementsAre(is_problem("gravel.png", "is 64x64"), is_problem("sand.png", "is 12x12")));
    EXPECT_EQ(picture_in(load(files, {.tile_size = 16}).theme, "sand"),
              scale(gradient_image(12, 12), 16, 16));
}

TEST_F(Packs, DressOnlyTheBlockThatAFileIsNamedAfter) {
    const Theme theme = load({{"grass_block.png", flat_png(kRed)},
                              {"furnace.png", flat_png(kGreen)},
                              {"furnace_top.png", flat_png(kBlue)},
                              {"oak_stairs.png", flat_png(kBlue)},
                              {"default_chest_side.png", flat_png(kGrey)}})
                            .theme;
    const Theme usual = builtin_theme();
    EXPECT_EQ(colour_in(theme, "grass_block", Face::bottom), kRed);
    EXPECT_EQ(picture_in(theme, "dirt"), picture_in(usual, "dirt"));
    EXPECT_EQ(colour_in(theme, "furnace[lit=true]", Face::north), kGreen);
    EXPECT_EQ(colour_in(theme, "furnace", Face::top), kBlue);
    EXPECT_EQ(colour_in(theme, "oak_stairs"), kBlue);
    EXPECT_EQ(picture_in(theme, "oak_planks"), picture_in(usual, "oak_planks"));
    EXPECT_EQ(colour_in(theme, "chest"), kGrey);
}

TEST_F(Packs, ListWhatIsUnusedAndBorrowed) {
    const LoadedTheme loaded = load({{"deepslate_iron_ore.png", flat_png(kRed)},
                                     {"goo.png", flat_png(kRed)},
                                     {"default_sandstone.png", flat_png(kRed)}},
                                    {.review = true});
    EXPECT_THAT(loaded.unused, ElementsAre(testing::EndsWith("/goo.png")));
    EXPECT_THAT(loaded.borrowed, Contains("smooth_sandstone"));
    EXPECT_THAT(loaded.borrowed, Not(Contains("sandstone")));
    EXPECT_THAT(loaded.missing, Not(Contains("deepslate_iron_ore")));
}

TEST_F(Packs, TintOnlyWhatIsGreyWithTheirOwnColourMap) {
    const Theme theme = load({{"textures/block/grass_block_top.png", flat_png({142, 130, 114, 255})},
                              {"textures/block/oak_leaves.png", flat_png(kGreen)},
                              {"textures/block/water_still.png", flat_png(kGrey)},
                              {"textures/colormap/grass.png", flat_png(kBlue, 256, 256)}})
                            .theme;
    EXPECT_EQ(look_in(theme, "grass_block", Face::top).tint, kBlue);
    EXPECT_EQ(theme.colour_maps.at("grass").width, 256);
    EXPECT_EQ(look_in(theme, "oak_leaves").tint, kWhite);
    EXPECT_EQ(look_in(theme, "water").tint_name, "water");
}

TEST_F(Packs, DrawLuantisOverlaysOnTheirBase) {
    Image fringe(16, 16);
    paste(fringe, Image(16, 4, kGreen), 0, 0);
    const Image side = picture_in(
        load({{"default_dirt.png", flat_png(kRed)}, {"default_grass_side.png", encode_png(fringe)}}).theme,
        "grass_block");
    EXPECT_EQ(side.at(5, 3), kGreen);
    EXPECT_EQ(side.at(5, 4), kRed);
}

TEST_F(Packs, PlayAStripAsItsMcmetaSays) {
    const Theme theme =
        load({{"stone.png", strip_png({kRed, kGreen, kBlue})},
              {"stone.png.mcmeta", bytes_of("\xEF\xBB\xBF{\"animation\": {\"frametime\": 4, \"frames\": [2, "
                                            "9, {\"index\": 0, \"time\": 20}]}}")}})
            .theme;
    const Animation& animation = theme.animations.at(look_in(theme, "stone").area);
    EXPECT_EQ(colour_in(theme, "stone"), kBlue);
    EXPECT_EQ(animation.frame_at(0.19), 2);
    EXPECT_EQ(animation.frame_at(1.19), 0);
    EXPECT_EQ(animation.frame_at(1.21), 2);
}

TEST_F(Packs, FadeBetweenInterpolatedFrames) {
    const Theme theme =
        load({{"stone.png", strip_png({kRed, kGreen})},
              {"stone.png.mcmeta", bytes_of(R"({"animation": {"frametime": 2, "interpolate": true}})")}})
            .theme;
    const Animation& animation = theme.animations.at(look_in(theme, "stone").area);
    EXPECT_EQ(animation.frames[animation.frame_at(0.06)].at(0, 0), (Rgba{115, 115, 30, 255}));
}

TEST_F(Packs, TakeATallImageAsFramesOnlyIfItsBlockAlwaysMoves) {
    const Theme theme =
        load({{"stone.png", strip_png({kRed, kGreen})}, {"lava_still.png", strip_png({kRed, kGreen})}}).theme;
    EXPECT_FALSE(theme.animations.contains(look_in(theme, "stone").area));
    EXPECT_EQ(picture_in(theme, "stone").at(0, 31), kGreen);
    EXPECT_EQ(theme.animations.at(look_in(theme, "lava").area).frames.size(), 2);
}

TEST_F(Packs, PlayClassiCubesAnimationsAndNameABadLine) {
    Image frames(32, 16, kRed);
    paste(frames, Image(16, 16, kBlue), 16, 0);
    const LoadedTheme loaded =
        load({{"terrain.png", flat_png(kGrey, 256, 256)},
              {"animations.png", encode_png(frames)},
              {"animations.txt", bytes_of("# stone\r\n1 0  0 0 16 2 1\r\n\r\n2 0 0 0 16 3 1")}});
    EXPECT_EQ(colour_in(loaded.theme, "stone"), kRed);
    EXPECT_EQ(loaded.theme.animations.at(Tile{2, 1}).frame_at(0.11), 1);
    EXPECT_THAT(loaded.problems, ElementsAre(is_problem("animations.txt", "line 4")));
}

TEST_F(Packs, ReportWhatAnArtistShouldFix) {
    const LoadedTheme loaded = load({{"stone.png", flat_png({9, 9, 9, 0})},
                                     {"sand.png", flat_png({9, 9, 9, 253})},
                                     {"cobbelstone.png", flat_png(kRed)},
                                     {"dirt.png", bytes_of("half")},
                                     {"default_dirt.png", flat_png(kGreen)},
                                     {"unused.png", {}}},
                                    {.review = true});
    EXPECT_THAT(loaded.problems,
                testing::UnorderedElementsAre(
                    is_problem("/stone.png", "transparent"), is_problem("cobbelstone.png", "cobblestone.png"),
                    is_problem("/dirt.png", "not a PNG"), is_problem("unused.png", "empty")));
    EXPECT_EQ(colour_in(loaded.theme, "dirt"), kGreen);
}

TEST_F(Packs, PlaceNumberedTilesByTheirNumbers) {
    const Theme theme = load({{"002.png", flat_png(kRed)}, {"017.png", flat_png(kBlue)}}).theme;
    EXPECT_EQ(colour_in(theme, "stone"), kRed);
    EXPECT_EQ(theme.atlas.pixels_of(Tile{1, 2}).at(0, 0), kBlue);
}

TEST_F(Packs, KeepTheirTileSizeWhileOneAtlasHoldsIt) {
    const FileSet files{{"stone.png", flat_png(kRed, 1024, 1024)}};
    const LoadedTheme few = load(files, {.findings_only = true});
    EXPECT_EQ(few.tile_size, 1024);
    EXPECT_THAT(few.problems, testing::IsEmpty());
    EXPECT_THAT([&] { return load(files, {.tile_size = 1024, .findings_only = true}); },
                fails_with("pack.zip", "do not fit"));
}

TEST(PicturePlacing, HalvesTexturesThatDoNotFitAndSaysSo) {
    std::vector<detail::Picture> pictures(1100);
    for (int index = 0; index < std::ssize(pictures); ++index)
        pictures[index] = {.textures = {block_texture(std::to_string(index))}, .size = {512, 512}};
    LoadedTheme loaded;
    detail::place_pictures(loaded, pictures, "pack.zip", {.findings_only = true});
    EXPECT_EQ(loaded.tile_size, 256);
    EXPECT_THAT(loaded.problems, ElementsAre(is_problem("pack.zip", "scaled to 256")));
}

TEST_F(Packs, GiveTheSameFindingsWithoutTheirPixels) {
    const FileSet files{{"stone.png", strip_png({kRed, {9, 9, 9, 0}})},
                        {"stone.png.mcmeta", bytes_of(R"({"animation": {"frames": [1, 0]}})")},
                        {"sand.png", flat_png({9, 9, 9, 0}, 8, 8)},
                        {"gravel.png", flat_png(kRed)},
                        {"gravel.png.mcmeta", bytes_of("{")},
                        {"default_grass_side.png", flat_png({})},
                        {"dirt.png", bytes_of("half")}};
    const auto findings = [&](bool only) {
        const LoadedTheme loaded = load(files, {.review = true, .findings_only = only});
        EXPECT_EQ(loaded.problems.size(), 5U);
        EXPECT_EQ(loaded.theme.atlas.image.pixels.empty(), only);
        std::vector<std::string> lines = loaded.missing;
        for (const Problem& problem : loaded.problems) lines.push_back(problem.text());
        return lines;
    };
    EXPECT_EQ(findings(true), findings(false));
}

}  // namespace
}  // namespace voxatlas::test
