#include <algorithm>
#include <string>
#include <vector>

#include "packs/theme_fixture.hpp"
#include "support/registry.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/atlas_builder.hpp"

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
        const LoadedTheme loaded = load({{path, flat_png(kRed)}});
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
    const LoadedTheme loaded = load({{"stone.png", flat_png(kRed)}});
    EXPECT_EQ(loaded.theme.texture_map.size(), shared_registry()->types().size());
    EXPECT_EQ(picture_in(loaded.theme, "dirt"), picture_in(builtin_theme(), "dirt"));
    EXPECT_THAT(loaded.missing, Contains("dirt"));
}

TEST_F(Packs, ScaleToTheCommonestSizeWithoutBlur) {
    const Image small = gradient_image(8, 8);
    const LoadedTheme loaded = load({{"stone.png", flat_png(kRed, 24, 24)},
                                     {"dirt.png", flat_png(kRed, 24, 24)},
                                     {"sand.png", encode_png(small)}});
    const Image sand = picture_in(loaded.theme, "sand");
    ASSERT_EQ(sand.width, 24);
    for (int i = 0; i < 24 * 24; ++i) ASSERT_EQ(sand.at(i % 24, i / 24), small.at(i % 24 / 3, i / 24 / 3));
    EXPECT_THAT(loaded.problems, ElementsAre(is_problem("sand.png", "is 8x8")));
}

TEST_F(Packs, TintOnlyWhatIsGreyWithTheirOwnColourMap) {
    const Theme theme = load({{"textures/block/grass_block_top.png", flat_png({142, 130, 114, 255})},
                              {"textures/block/oak_leaves.png", flat_png(kGreen)},
                              {"textures/block/water_still.png", flat_png(kGrey)},
                              {"textures/colormap/grass.png", flat_png(kBlue, 256, 256)}})
                            .theme;
    EXPECT_EQ(look_in(theme, "grass_block", Face::top).tint, kBlue);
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
    const Animation& animation = theme.animations.at(look_in(theme, "stone").tile);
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
    const Animation& animation = theme.animations.at(look_in(theme, "stone").tile);
    EXPECT_EQ(animation.frames[animation.frame_at(0.06)].at(0, 0), (Rgba{115, 115, 30, 255}));
}

TEST_F(Packs, TakeATallImageAsFramesOnlyIfItsBlockAlwaysMoves) {
    const Theme theme =
        load({{"stone.png", strip_png({kRed, kGreen})}, {"lava_still.png", strip_png({kRed, kGreen})}}).theme;
    EXPECT_FALSE(theme.animations.contains(look_in(theme, "stone").tile));
    EXPECT_EQ(picture_in(theme, "stone").at(0, 15), kGreen);
    EXPECT_EQ(theme.animations.at(look_in(theme, "lava").tile).frames.size(), 2);
}

TEST_F(Packs, PlayClassiCubesAnimationsAndNameABadLine) {
    Image frames(32, 16, kRed);
    paste(frames, Image(16, 16, kBlue), 16, 0);
    const LoadedTheme loaded =
        load({{"terrain.png", flat_png(kGrey, 256, 256)},
              {"animations.png", encode_png(frames)},
              {"animations.txt", bytes_of("# stone\r\n1 0  0 0 16 2 1\r\n\r\n2 0 0 0 16 3 1")}});
    EXPECT_EQ(colour_in(loaded.theme, "stone"), kRed);
    EXPECT_EQ(loaded.theme.animations.at({2, 1}).frame_at(0.11), 1);
    EXPECT_THAT(loaded.problems, ElementsAre(is_problem("animations.txt", "line 4")));
}

TEST_F(Packs, ReportWhatAnArtistShouldFix) {
    const LoadedTheme loaded = load({{"stone.png", flat_png({9, 9, 9, 0})},
                                     {"sand.png", flat_png({9, 9, 9, 253})},
                                     {"cobbelstone.png", flat_png(kRed)},
                                     {"dirt.png", bytes_of("half")},
                                     {"default_dirt.png", flat_png(kGreen)},
                                     {"unused.png", {}}},
                                    {.read_every_file = true});
    EXPECT_THAT(loaded.problems,
                testing::UnorderedElementsAre(
                    is_problem("/stone.png", "transparent"), is_problem("cobbelstone.png", "cobblestone.png"),
                    is_problem("/dirt.png", "not a PNG"), is_problem("unused.png", "empty")));
    EXPECT_EQ(colour_in(loaded.theme, "dirt"), kGreen);
}

TEST_F(Packs, PlaceNumberedTilesByTheirNumbers) {
    const Theme theme = load({{"002.png", flat_png(kRed)}, {"017.png", flat_png(kBlue)}}).theme;
    EXPECT_EQ(colour_in(theme, "stone"), kRed);
    EXPECT_EQ(theme.atlas.pixels_of({1, 2}).at(0, 0), kBlue);
}

TEST_F(Packs, KeepTheirTileSizeWhileOneAtlasHoldsItAndElseSaySo) {
    for (const int size : {256, 512, 1024}) {
        const LoadedTheme loaded = load({{"stone.png", flat_png(kRed, size, size)}}, {.findings_only = true});
        EXPECT_EQ(loaded.tile_size, std::min(size, 512));
        EXPECT_EQ(loaded.problems.size(), size == 1024 ? 1U : 0U);
        EXPECT_THAT(loaded.problems, testing::Each(is_problem("pack.zip", "scaled to 512")));
    }
    EXPECT_EQ(detail::AtlasBuilder::grid_for(256, 1024), (Grid{16, 64}));
    EXPECT_EQ(detail::AtlasBuilder::grid_for(512, 600), (Grid{32, 19}));
    EXPECT_EQ(detail::AtlasBuilder::largest_tile_size(1024), 512);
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
        const LoadedTheme loaded = load(files, {.read_every_file = true, .findings_only = only});
        EXPECT_EQ(loaded.problems.size(), 5U);
        EXPECT_EQ(loaded.theme.atlas.tile_width(), only ? 1 : 16);
        std::vector<std::string> lines = loaded.missing;
        for (const Problem& problem : loaded.problems) lines.push_back(problem.text());
        return lines;
    };
    EXPECT_EQ(findings(true), findings(false));
}

}  // namespace
}  // namespace voxatlas::test
