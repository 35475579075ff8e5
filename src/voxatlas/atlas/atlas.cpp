#include "voxatlas/atlas/atlas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/parallel.hpp"
#include "voxatlas/image/colour.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas {
namespace {

Rgba mean_of_four(const std::array<Rgba, 4>& four) {
    if (std::ranges::count(four, four[0]) == 4) return four[0];  // Most of any tile that has been scaled up.
    const int alpha = four[0].a + four[1].a + four[2].a + four[3].a;
    float red = 0;
    float green = 0;
    float blue = 0;
    for (const Rgba texel : four) {
        const float weight = alpha == 0 ? 0.25F : static_cast<float>(texel.a) / static_cast<float>(alpha);
        red += weight * to_linear(texel.r);
        green += weight * to_linear(texel.g);
        blue += weight * to_linear(texel.b);
    }
    return {to_srgb(red), to_srgb(green), to_srgb(blue), static_cast<std::uint8_t>((alpha + 2) / 4)};
}

Image halve(const Image& image) {
    Image half(image.width / 2, image.height / 2);
    for (int y = 0; y < half.height; ++y) {
        const Rgba* upper = &image.at(0, 2 * y);
        const Rgba* lower = &image.at(0, 2 * y + 1);
        for (int x = 0; x < half.width; ++x)
            half.at(x, y) = mean_of_four({upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]});
    }
    return half;
}

// Far leaves are drawn without their holes, and the GPU mixes one level's holes with the next level's texels.
// Alpha may have been rounded away in all of `level`; the `full` tile then gives the colour.
Image with_mean_under_clear_texels(Image level, const Image& full) {
    if (!has_clear_pixels(level)) return level;
    const Rgba mean = mean_colour(is_blank(level) ? full : level);
    for (Rgba& texel : level.pixels) {
        if (texel.a == 0) texel = {mean.r, mean.g, mean.b, 0};
    }
    return level;
}

// The share of a tile that the alpha test keeps, if the tile has holes and is solid elsewhere.
std::optional<double> cutout_coverage(const Image& tile) {
    constexpr int kHoleBelow = 16;
    constexpr int kSolidFrom = 240;
    constexpr int kAlphaTestThreshold = 128;
    const auto holes = std::ranges::count_if(tile.pixels, [](Rgba texel) { return texel.a < kHoleBelow; });
    const auto solid = std::ranges::count_if(tile.pixels, [](Rgba texel) { return texel.a >= kSolidFrom; });
    const auto texels = std::ssize(tile.pixels);
    const bool mostly_holes_or_solid = (holes + solid) * 5 >= texels * 4;  // Four fifths or more.
    if (holes == 0 || !mostly_holes_or_solid) return std::nullopt;
    const auto kept =
        std::ranges::count_if(tile.pixels, [](Rgba texel) { return texel.a >= kAlphaTestThreshold; });
    return static_cast<double>(kept) / static_cast<double>(texels);
}

// Makes the `coverage` share of the texels solid, by highest alpha, and the rest holes. Without this,
// averaged alpha falls below the alpha test's threshold, and distant leaves vanish.
Image with_coverage(Image tile, double coverage) {
    std::array<long, 256> counts{};
    for (const Rgba texel : tile.pixels) ++counts[texel.a];
    long ties_to_keep = std::lround(coverage * static_cast<double>(tile.pixels.size()));
    // A sparse tile closes up in its last levels, where its share would round to nothing.
    if (coverage > 0) ties_to_keep = std::max(ties_to_keep, 1L);
    int threshold = 255;
    for (; ties_to_keep > counts[threshold]; --threshold) ties_to_keep -= counts[threshold];
    for (Rgba& texel : tile.pixels) {
        const bool kept = texel.a > threshold || (texel.a == threshold && ties_to_keep-- > 0);
        texel.a = kept ? 255 : 0;
    }
    return tile;
}

// The odd areas, and each tile that none of them touches.
std::vector<AtlasArea> all_areas(const Atlas& atlas) {
    std::vector<bool> taken(atlas.grid.tiles());
    for (const AtlasArea& area : atlas.odd_areas) {
        const int columns = (area.x + area.width - 1) / atlas.tile_width() + 1;
        const int rows = (area.y + area.height - 1) / atlas.tile_height() + 1;
        for (int i = 0; i < columns * rows; ++i)
            taken[index_of({area.tile.column + i % columns, area.tile.row + i / columns}, atlas.grid)] = true;
    }
    std::vector<AtlasArea> areas = atlas.odd_areas;
    for (int index = 0; index < atlas.grid.tiles(); ++index) {
        if (!taken[index]) areas.emplace_back(tile_at(index, atlas.grid));
    }
    return areas;
}

}  // namespace

glm::vec4 Atlas::uvs_of(const AtlasArea& area) const {
    if (area.is_tile()) {
        const glm::ivec2 tile = from_bottom(area.tile, grid);
        return {convert_to_uv(0, tile, grid), convert_to_uv(2, tile, grid)};
    }
    // Each texel is a tile of a finer grid.
    const Grid texels{image.width, image.height};
    const Rect place = area_of(area);
    const Tile first{place.x + 1, place.y + 1};
    const Tile last{place.x + place.width, place.y + place.height};
    return {convert_to_uv(0, from_bottom(first, texels), texels),
            convert_to_uv(2, from_bottom(last, texels), texels)};
}

Atlas make_atlas(Image image, std::optional<Grid> grid, std::string_view file) {
    const auto fail = [&](std::string_view wanted) {
        throw Error(
            fmt::format("{}: {}x{} pixels is no grid of {}; resize it, or give its grid with --grid "
                        "COLUMNSxROWS",
                        file, image.width, image.height, wanted));
    };
    if (!grid) {
        const int tile = image.width / 16;
        if (tile == 0 || image.width % 16 != 0 || image.height % tile != 0)
            fail("16 columns of square tiles");
        grid = Grid{16, image.height / tile};
    }
    if (std::min(grid->columns, grid->rows) < 1 || std::max(grid->columns, grid->rows) > kMaxGridSide) {
        fail(fmt::format("1 to {} tiles a side", kMaxGridSide));
    }
    if (image.width % grid->columns != 0 || image.height % grid->rows != 0) {
        fail(fmt::format("{}x{} whole tiles", grid->columns, grid->rows));
    }
    return {std::move(image), *grid};
}

std::vector<Image> tile_mip_levels(Image tile) {
    const std::optional<double> coverage = cutout_coverage(tile);
    std::vector<Image> levels{tile};
    while (tile.width % 2 == 0 && tile.height % 2 == 0) {
        tile = halve(tile);
        Image level = with_mean_under_clear_texels(tile, levels.front());
        levels.push_back(coverage ? with_coverage(std::move(level), *coverage) : std::move(level));
    }
    return levels;
}

Image bleed_into_clear_texels(Image tile) {
    if (!has_clear_pixels(tile)) return tile;
    if (tile.width % 2 != 0 || tile.height % 2 != 0) return with_mean_under_clear_texels(tile, tile);
    const Image half = with_mean_under_clear_texels(halve(tile), tile);
    for (int y = 0; y < tile.height; ++y) {
        for (int x = 0; x < tile.width; ++x) {
            const Rgba near = half.at(x / 2, y / 2);
            if (tile.at(x, y).a == 0) tile.at(x, y) = {near.r, near.g, near.b, 0};
        }
    }
    return tile;
}

std::vector<Image> mip_levels(const Atlas& atlas) {
    std::vector<Image> levels;
    for (int level = 0; level <= atlas.last_mip_level(); ++level) {
        levels.emplace_back(atlas.image.width >> level, atlas.image.height >> level);
    }
    const std::vector<AtlasArea> areas = all_areas(atlas);
    parallel_for(areas.size(), 0, [&](std::size_t index, int /*worker*/) {
        const Rect place = atlas.area_of(areas[index]);
        const std::vector<Image> small = tile_mip_levels(atlas.pixels_of(areas[index]));
        for (int level = 0; level <= atlas.last_mip_level(areas[index]); ++level)
            paste(levels[level], small[level], place.x >> level, place.y >> level);
    });
    return levels;
}

}  // namespace voxatlas
