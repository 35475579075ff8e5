#include <cmath>
#include <string_view>

#include "packs/theme_fixture.hpp"
#include "support/errors.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/save_theme.hpp"

namespace voxatlas::test {
namespace {

class AtlasImages : public ThemeTest {
protected:
    void paint(Tile tile, Rgba colour) { atlas_.set_pixels(tile, Image(1, 1, colour)); }

    LoadedTheme load_image(const ThemeOptions& options = {}) {
        write_png(folder_ / "atlas.png", atlas_.image);
        return load_theme(folder_ / "atlas.png", options);
    }

    Atlas atlas_{Image(64, 64), Grid()};
};

TEST_F(AtlasImages, AreBetaUnlessTheyLookLikeSomethingElse) {
    for (const std::string_view name : kBuiltinThemes) {
        atlas_ = builtin_theme(name).atlas;
        const LoadedTheme loaded = load_image();
        EXPECT_EQ(loaded.theme.layout, "beta") << name;
        EXPECT_THAT(loaded.missing, testing::Not(testing::Contains("stone")));
    }
}

TEST_F(AtlasImages, AreClassicWithARainbowOfWool) {
    for (int column = 1; column <= 13; ++column) {
        const auto level = [&](int phase) {
            return static_cast<std::uint8_t>(128 + 120 * std::cos(0.45 * (column - 1) - 2.094 * phase));
        };
        paint({column, 5}, {level(0), level(1), level(2), 255});
    }
    paint({15, 1}, kBlue);
    const Theme theme = load_image().theme;
    EXPECT_EQ(theme.layout, "classic");
    EXPECT_EQ(colour_in(theme, "water"), kBlue);
}

TEST_F(AtlasImages, AreCraftsInAFieldOfMagentaWhichIsCleared) {
    atlas_.image = Image(64, 64, {255, 0, 255, 255});
    for (int column = 1; column <= 14; ++column) paint({column, 16}, column == 2 ? kRed : kGrey);
    const Theme theme = load_image().theme;
    EXPECT_EQ(theme.layout, "craft");
    EXPECT_EQ(colour_in(theme, "sand"), kRed);
    EXPECT_EQ(theme.atlas.image.at(0, 0).a, 0);
}

TEST_F(AtlasImages, KeepTheirTileNumbersWhenMissingBlocksAreAdded) {
    paint({2, 1}, kRed);
    const LoadedTheme loaded = load_image();
    EXPECT_EQ(crop(loaded.theme.atlas.image, {0, 0, 64, 64}), atlas_.image);
    EXPECT_GT(look_in(loaded.theme, "dirt").tile.row, 16);
    EXPECT_THAT(loaded.missing, testing::Contains("dirt"));
}

TEST_F(AtlasImages, TakeTheLayoutBesideThemUnlessAnotherIsNamed) {
    paint({2, 1}, kRed);
    paint({9, 9}, kBlue);
    folder_.write("atlas.toml", "[blocks]\nstone = [9, 9]\ndirt = [1, 20]");
    const LoadedTheme loaded = load_image();
    EXPECT_EQ(colour_in(loaded.theme, "stone"), kBlue);
    EXPECT_THAT(loaded.problems, testing::ElementsAre(is_problem("atlas.toml", "dirt shows tile [1, 20]")));
    EXPECT_EQ(colour_in(load_image({.layout = "Beta"}).theme, "stone"), kRed);
    EXPECT_THAT([&] { return load_image({.layout = "betta"}); }, fails_with("betta", "no such layout"));
}

TEST_F(AtlasImages, LookTheSameOnceSaved) {
    const Theme pack = load({{"stone.png", strip_png({kRed, kGreen, kBlue})},
                             {"stone.png.mcmeta", bytes_of(R"({"animation": {"frames": [2, 0, 2]}})")},
                             {"oak_leaves.png", flat_png(kGreen)},
                             {"furnace_front.png", flat_png(kBlue)}})
                           .theme;
    save_theme(pack, folder_ / "saved.png");
    const LoadedTheme saved = load_theme(folder_ / "saved.png");
    EXPECT_EQ(saved.theme.atlas.image, pack.atlas.image);
    EXPECT_TRUE(saved.theme.texture_map == pack.texture_map);
    ASSERT_EQ(saved.theme.animations.size(), pack.animations.size());
    const Animation& stone = saved.theme.animations.at(look_in(pack, "stone").tile);
    EXPECT_EQ(stone.frames[stone.frame_at(0.06)].at(0, 0), kRed);
    EXPECT_EQ(stone.frames[stone.frame_at(0.11)].at(0, 0), kBlue);
}

TEST_F(AtlasImages, OpenWithALayoutOfVersion1) {
    atlas_.image = gradient_image(64, 64);
    const Theme theme = load_image({.layout = VOXATLAS_TEST_FILES "/layout_v1.toml"}).theme;
    EXPECT_EQ(look_in(theme, "oak_log", Face::bottom).tile, (Tile{6, 2}));
    EXPECT_EQ(look_in(theme, "sand").quarter_turns, 1);
    EXPECT_EQ(look_in(theme, "sand").tint, (Rgba{255, 238, 204, 255}));
    EXPECT_EQ(look_in(theme, "grass_block").overlay, (Tile{7, 3}));
    EXPECT_EQ(theme.animations.at({3, 2}).frame_at(0.51), 1);
}

}  // namespace
}  // namespace voxatlas::test
