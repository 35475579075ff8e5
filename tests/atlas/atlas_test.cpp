#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "voxatlas/atlas/atlas.hpp"

#include "support/errors.hpp"
#include "support/images.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::test {
namespace {

Image two_by_two(Rgba left, Rgba right) {
    Image tile(2, 2, left);
    paste(tile, Image(1, 2, right), 1, 0);
    return tile;
}

TEST(MakeAtlas, AssumesSixteenColumnsOfSquareTiles) {
    const Atlas atlas = make_atlas(Image(48, 24), {}, "atlas.png");
    EXPECT_EQ(atlas.grid, (Grid{16, 8}));
    EXPECT_EQ(atlas.area_of(Tile{2, 3}), (Rect{3, 6, 3, 3}));
    EXPECT_EQ(make_atlas(Image(48, 24), Grid{3, 4}, "atlas.png").area_of(Tile{3, 2}), (Rect{32, 6, 16, 6}));
}

TEST(MakeAtlas, RefusesAnImageThatIsNoGrid) {
    const auto making = [](int width, int height, std::optional<Grid> grid) {
        return [=] { return make_atlas(Image(width, height), grid, "photo.png"); };
    };
    EXPECT_THAT(making(250, 250, {}), fails_with("photo.png: 250x250", "--grid"));
    EXPECT_THAT(making(256, 250, {}), fails_with("16 columns"));
    EXPECT_THAT(making(8, 8, {}), fails_with("16 columns"));
    EXPECT_THAT(making(64, 64, Grid{3, 4}), fails_with("3x4 whole tiles"));
    EXPECT_THAT(making(64, 64, Grid{0, 4}), fails_with("1 to 256"));
    EXPECT_THAT(making(257, 1, Grid{257, 1}), fails_with("1 to 256"));
}

TEST(MipLevels, TakeNothingFromANeighbouringTile) {
    constexpr Rgba kOwn{200, 30, 90, 255};
    for (const auto& [side, level_count] : {std::pair(8, 4), {17, 1}, {24, 4}}) {
        Atlas atlas{noise_image(3 * side, 3 * side), {3, 3}};
        paste(atlas.image, Image(side, side, kOwn), side, side);
        const std::vector<Image> levels = mip_levels(atlas);
        ASSERT_EQ(std::ssize(levels), level_count);
        for (int level = 0; level < level_count; ++level) {
            const int small = side >> level;
            EXPECT_EQ((Atlas{levels[level], atlas.grid}.pixels_of(Tile{2, 2})), Image(small, small, kOwn));
        }
    }
}

TEST(MipLevels, AverageInLinearLight) {
    EXPECT_EQ(tile_mip_levels(two_by_two({0, 0, 0, 255}, kWhite)).back(), Image(1, 1, {188, 188, 188, 255}));
}

TEST(MipLevels, IgnoreTheColourOfTransparentTexels) {
    EXPECT_EQ(tile_mip_levels(two_by_two({255, 0, 255, 0}, {0, 200, 0, 128})).back(),
              Image(1, 1, {0, 200, 0, 64}));
}

TEST(MipLevels, KeepTheCoverageOfACutOutTile) {
    Image leaves = noise_image(32, 32);
    for (Rgba& texel : leaves.pixels) texel.a = texel.a < 77 ? 255 : 0;
    const auto coverage = [](const Image& tile) {
        const auto kept = std::ranges::count_if(tile.pixels, [](Rgba texel) { return texel.a >= 128; });
        return static_cast<double>(kept) / (tile.width * tile.height);
    };
    for (const Image& level : tile_mip_levels(leaves))
        EXPECT_NEAR(coverage(level), level.width > 1 ? coverage(leaves) : 1,
                    0.5 / (level.width * level.height));
}

TEST(MipLevels, KeepATexelOfASparseTile) {
    Image twig(64, 64);
    twig.at(9, 9) = {0, 200, 0, 255};
    for (const Image& level : tile_mip_levels(twig))
        EXPECT_EQ(std::ranges::count(level.pixels, twig.at(9, 9)), 1) << level.width;
}

TEST(MipLevels, HoldNoHiddenColourOnceItIsBledOver) {
    for (const int side : {8, 7}) {
        for (const std::uint8_t alpha : {255, 100}) {
            Image tile(side, side, {255, 0, 0, 0});
            paste(tile, Image(3, side, {0, 200, 0, alpha}), 0, 0);
            for (const Image& level : tile_mip_levels(bleed_into_clear_texels(tile)))
                EXPECT_THAT(level.pixels, testing::Each(testing::Field(&Rgba::r, 0)));
        }
    }
}

}  // namespace
}  // namespace voxatlas::test
