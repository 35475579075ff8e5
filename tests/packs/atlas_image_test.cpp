#include <cmath>
#include <string_view>

#include "packs/theme_fixture.hpp"
#include "support/errors.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/save_theme.hpp"

namespace voxatlas::test {
namespace {

void expect_same_looks(const Theme& a, const Theme& b) {
    for (const std::string& state : shared_registry()->catalogue()) {
        const Block block = shared_registry()->resolve(state);
        for (const Face face : {Face::top, Face::north, Face::east}) {
            const FaceLook one = a.look_of(block, face);
            const FaceLook other = b.look_of(block, face);
            ASSERT_EQ(a.atlas.pixels_of(one.area), b.atlas.pixels_of(other.area)) << state;
            ASSERT_EQ(one.tint, other.tint) << state;
        }
    }
}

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
        const LoadedTheme loaded = load_image({.review = true});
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
    const LoadedTheme loaded = load_image({.review = true});
    EXPECT_EQ(crop(loaded.theme.atlas.image, {0, 0, 64, 64}), atlas_.image);
    EXPECT_EQ(picture_in(loaded.theme, "dirt"), picture_in(builtin_theme(), "dirt"));
    EXPECT_EQ(look_in(loaded.theme, "vox:18").area, (Tile{2, 2}));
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
    save_theme(with_every_row(pack), folder_ / "saved.png");
    const LoadedTheme saved = load_theme(folder_ / "saved.png");
    EXPECT_EQ(saved.theme.atlas.image, pack.atlas.image);
    EXPECT_TRUE(saved.theme.texture_map.contains("dirt"));
    expect_same_looks(saved.theme, pack);
    ASSERT_EQ(saved.theme.animations.size(), pack.animations.size());
    const Animation& stone = saved.theme.animations.at(look_in(pack, "stone").area);
    EXPECT_EQ(stone.frames[stone.frame_at(0.06)].at(0, 0), kRed);
    EXPECT_EQ(stone.frames[stone.frame_at(0.11)].at(0, 0), kBlue);
}

TEST_F(AtlasImages, KeepFramesOfMoreCellsThanAGridHasOnceSaved) {
    Theme theme{.atlas = {Image(200, 200), {200, 200}}};
    const AtlasArea area({1, 1}, {0, 0, 130, 130});
    theme.textures[block_texture("stone")] = {area};
    theme.set_art(area, Animation::in_order({Image(1, 1, kRed), Image(1, 1, kBlue)}, 1));
    save_theme(theme, folder_ / "saved.png");
    EXPECT_EQ(load_theme(folder_ / "saved.png").theme.animations.at(area).frames.at(1),
              Image(130, 130, kBlue));
}

TEST_F(AtlasImages, KeepARowAboveOurStandInsOnceSaved) {
    atlas_.image = noise_image(256, 256);
    const Theme beta = load_image().theme;
    EXPECT_EQ(look_in(beta, "wheat[age=2]").area, (Tile{11, 6}));
    EXPECT_EQ(look_in(beta, "chest", Face::top).area, (Tile{10, 2}));
    save_theme(with_every_row(beta), folder_ / "saved.png");
    expect_same_looks(load_theme(folder_ / "saved.png").theme, beta);
}

TEST_F(AtlasImages, WarnIfThereIsNoRoomForWhatTheyLack) {
    atlas_.image = Image(256, 256, kRed);
    EXPECT_THAT(load_image({.grid = Grid{256, 256}}).problems,
                testing::ElementsAre(is_problem("atlas.png", "no room")));
}

TEST_F(AtlasImages, RefuseTexturesThatOverlap) {
    folder_.write("atlas.toml", "[blocks]\nstone = [2, 1]\ndirt = { tile = [1, 1], area = [2, 0, 4, 4] }");
    EXPECT_THAT([&] { return load_image(); }, fails_with("atlas.toml", "overlap at tile [2, 1]"));
}

TEST_F(AtlasImages, OpenWithALayoutOfVersion2) {
    atlas_.image = gradient_image(64, 64);
    const Theme theme = load_image({.layout = VOXATLAS_TEST_FILES "/layout_v2.toml"}).theme;
    EXPECT_EQ(look_in(theme, "deepslate_iron_ore").area, (Tile{3, 1}));
    EXPECT_EQ(picture_in(theme, "sand"), crop(atlas_.image, {0, 4, 8, 8}));
    EXPECT_EQ(theme.animations.at(look_in(theme, "sand").area).frames.at(1),
              crop(atlas_.image, {8, 4, 8, 8}));
    EXPECT_EQ(look_in(theme, "grass_block").overlay, AtlasArea({8, 1}, {2, 0, 2, 2}));
    EXPECT_EQ(look_in(theme, "furnace[lit=true]", Face::north).area, (Tile{9, 1}));
    EXPECT_EQ(picture_in(theme, "chest"), crop(atlas_.image, {0, 16, 16, 16}));
    EXPECT_EQ(look_in(theme, "vox:9").area, (Tile{1, 2}));
    EXPECT_EQ(look_in(theme, "mygame:ruby").area, (Tile{4, 1}));
    EXPECT_EQ(theme.registry->resolve("mygame:step").form, "slab");
    EXPECT_EQ(theme.registry->resolve("mygame:lamp").light, 15);
    EXPECT_EQ(theme.registry->resolve("mygame:lamp").fill, Fill::glass);

    save_theme(theme, folder_ / "saved.png");
    EXPECT_EQ(load_theme(folder_ / "saved.png").theme.registry->options().blocks,
              theme.registry->options().blocks);
}

TEST_F(AtlasImages, OpenWithALayoutOfVersion1) {
    atlas_.image = gradient_image(64, 64);
    const Theme theme = load_image({.layout = VOXATLAS_TEST_FILES "/layout_v1.toml"}).theme;
    EXPECT_EQ(look_in(theme, "oak_log", Face::bottom).area, (Tile{6, 2}));
    EXPECT_EQ(theme.texture_map.at("sand")[0].quarter_turns, 1);
    EXPECT_EQ(look_in(theme, "sand").tint, (Rgba{255, 238, 204, 255}));
    EXPECT_EQ(look_in(theme, "grass_block").overlay, (Tile{7, 3}));
    EXPECT_EQ(theme.animations.at(Tile{3, 2}).frame_at(0.51), 1);
}

}  // namespace
}  // namespace voxatlas::test
