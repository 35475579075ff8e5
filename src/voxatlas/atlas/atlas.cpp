#include "voxatlas/atlas/atlas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "voxatlas/core/error.hpp"
#include "voxatlas/image/colour.hpp"

namespace voxatlas {
namespace {

Image halve(const Image& image) {
    Image half(image.width / 2, image.height / 2);
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            const std::array four{image.at(2 * x, 2 * y), image.at(2 * x + 1, 2 * y),
                                  image.at(2 * x, 2 * y + 1), image.at(2 * x + 1, 2 * y + 1)};
            const int alpha = four[0].a + four[1].a + four[2].a + four[3].a;
            float r = 0, g = 0, b = 0;
            for (const Rgba texel : four) {
                const float weight =
                    alpha == 0 ? 0.25F : static_cast<float>(texel.a) / static_cast<float>(alpha);
                r += weight * to_linear(texel.r);
                g += weight * to_linear(texel.g);
                b += weight * to_linear(texel.b);
            }
            half.at(x, y) = {to_srgb(r), to_srgb(g), to_srgb(b), static_cast<std::uint8_t>((alpha + 2) / 4)};
        }
    }
    return half;
}

// The share of a tile that the alpha test keeps, if the tile has holes and is solid elsewhere.
std::optional<double> cutout_coverage(const Image& tile) {
    const auto holes = std::ranges::count_if(tile.pixels, [](Rgba texel) { return texel.a < 16; });
    const auto solid = std::ranges::count_if(tile.pixels, [](Rgba texel) { return texel.a >= 240; });
    const auto texels = std::ssize(tile.pixels);
    if (holes == 0 || (holes + solid) * 5 < texels * 4) return std::nullopt;
    const auto kept = std::ranges::count_if(tile.pixels, [](Rgba texel) { return texel.a >= 128; });
    return static_cast<double>(kept) / static_cast<double>(texels);
}

// Averaged alpha sinks below the test's threshold, and distant leaves would vanish.
Image with_coverage(Image tile, double coverage) {
    std::vector<Rgba*> by_alpha(tile.pixels.size());
    std::iota(by_alpha.begin(), by_alpha.end(), tile.pixels.data());
    std::ranges::stable_sort(by_alpha, std::greater(), &Rgba::a);
    auto to_keep = std::lround(coverage * static_cast<double>(by_alpha.size()));
    for (Rgba* texel : by_alpha) texel->a = to_keep-- > 0 ? 255 : 0;
    return tile;
}

}  // namespace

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
        levels.push_back(coverage ? with_coverage(tile, *coverage) : tile);
    }
    return levels;
}

std::vector<Image> mip_levels(const Atlas& atlas) {
    std::vector<Image> levels;
    for (int index = 0; index < atlas.grid.tiles(); ++index) {
        const Tile tile = tile_at(index, atlas.grid);
        const Rect area = atlas.area_of(tile);
        const std::vector<Image> small = tile_mip_levels(atlas.pixels_of(tile));
        for (std::size_t level = 0; level < small.size(); ++level) {
            if (index == 0) levels.emplace_back(atlas.image.width >> level, atlas.image.height >> level);
            paste(levels[level], small[level], area.x >> level, area.y >> level);
        }
    }
    return levels;
}

}  // namespace voxatlas
