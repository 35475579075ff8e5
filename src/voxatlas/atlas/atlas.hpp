#pragma once

#include <algorithm>
#include <bit>
#include <glm/vec4.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "voxatlas/atlas/uv.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas {

/// The most tiles along one side of a grid.
inline constexpr int kMaxGridSide = 256;

/// Where one texture lies in an atlas. Most are exactly a tile. A larger one takes several, and smaller ones
/// share one, so that no texel is lost and none is blown up.
struct AtlasArea {
    Tile tile;  ///< That holds its top left corner.
    // In texels from that tile's top left. All are 0 if it is exactly the tile.
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    AtlasArea() = default;
    AtlasArea(Tile whole) : tile(whole) {}  // NOLINT(google-explicit-constructor): a tile is an area.
    AtlasArea(Tile first, Rect part)
        : tile(first), x(part.x), y(part.y), width(part.width), height(part.height) {}

    [[nodiscard]] bool is_tile() const { return width == 0; }
    auto operator<=>(const AtlasArea&) const = default;
};

/// One image that is a grid of equal tiles, with no gutters.
struct Atlas {
    Image image;
    Grid grid;
    std::vector<AtlasArea> odd_areas;  ///< The textures that are not exactly a tile.

    [[nodiscard]] int tile_width() const { return image.width / grid.columns; }
    [[nodiscard]] int tile_height() const { return image.height / grid.rows; }
    /// How often both sides of a tile can be halved and stay whole.
    [[nodiscard]] int last_mip_level() const {
        return std::countr_zero(static_cast<unsigned>(tile_width() | tile_height()));
    }
    [[nodiscard]] bool holds(Tile tile) const { return tile.column <= grid.columns && tile.row <= grid.rows; }
    [[nodiscard]] Rect area_of(const AtlasArea& area) const {
        return {(area.tile.column - 1) * tile_width() + area.x, (area.tile.row - 1) * tile_height() + area.y,
                area.is_tile() ? tile_width() : area.width, area.is_tile() ? tile_height() : area.height};
    }
    /// The last mip level in which `area` still has texels of its own.
    [[nodiscard]] int last_mip_level(const AtlasArea& area) const {
        const auto edges = static_cast<unsigned>(area.x | area.y | area.width | area.height);
        return std::min(last_mip_level(), std::countr_zero(edges));
    }
    /// The UVs of its top left (x, y) and bottom right (z, w), from the corner function.
    [[nodiscard]] glm::vec4 uvs_of(const AtlasArea& area) const;
    [[nodiscard]] Image pixels_of(const AtlasArea& area) const { return crop(image, area_of(area)); }
    /// Scales `pixels` to fit.
    void set_pixels(const AtlasArea& area, const Image& pixels) {
        const Rect place = area_of(area);
        paste(image, scale(pixels, place.width, place.height), place.x, place.y);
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

/// The mip levels of a whole atlas. Made texture by texture, so that no texel takes anything from a
/// neighbour.
[[nodiscard]] std::vector<Image> mip_levels(const Atlas& atlas);

}  // namespace voxatlas
