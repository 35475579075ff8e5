#pragma once

#include <bit>
#include <optional>
#include <string_view>
#include <vector>

#include "voxatlas/atlas/uv.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas {

/// The most tiles along one side of a grid.
inline constexpr int kMaxGridSide = 256;

/// One image that is a grid of equal tiles, with no gutters.
struct Atlas {
    Image image;
    Grid grid;

    [[nodiscard]] int tile_width() const { return image.width / grid.columns; }
    [[nodiscard]] int tile_height() const { return image.height / grid.rows; }
    /// How often both sides of a tile can be halved and stay whole.
    [[nodiscard]] int last_mip_level() const {
        return std::countr_zero(static_cast<unsigned>(tile_width() | tile_height()));
    }
    [[nodiscard]] bool holds(Tile tile) const { return tile.column <= grid.columns && tile.row <= grid.rows; }
    [[nodiscard]] Rect area_of(Tile tile) const {
        return {(tile.column - 1) * tile_width(), (tile.row - 1) * tile_height(), tile_width(),
                tile_height()};
    }
    [[nodiscard]] Image pixels_of(Tile tile) const { return crop(image, area_of(tile)); }
    /// Scales `pixels` to fit.
    void set_pixels(Tile tile, const Image& pixels) {
        const Rect area = area_of(tile);
        paste(image, scale(pixels, area.width, area.height), area.x, area.y);
    }
};

/// Without a grid: 16 columns of square tiles, and as many rows as fit.
/// @throws Error, naming `file`, if the image does not divide into whole tiles.
[[nodiscard]] Atlas make_atlas(Image image, std::optional<Grid> grid, std::string_view file);

/// A tile and its smaller copies, each half the one before, for as long as both sides stay whole.
/// Colours are averaged in linear light, weighted by alpha; a cut-out tile keeps its coverage, and at least
/// one texel. Only the first level has the colours that lie under clear texels.
[[nodiscard]] std::vector<Image> tile_mip_levels(Image tile);

/// Gives each clear texel the colour of the next mip level there, so that a mix of the two levels shows
/// nothing that the artist hid. Alpha stays.
[[nodiscard]] Image bleed_into_clear_texels(Image tile);

/// The mip levels of a whole atlas. Made tile by tile, so that no texel takes anything from a neighbour.
[[nodiscard]] std::vector<Image> mip_levels(const Atlas& atlas);

}  // namespace voxatlas
