#include "voxatlas/export/detail/gutters.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <glm/common.hpp>

#include "voxatlas/image/editing.hpp"

namespace voxatlas::detail {
namespace {

// The indices of the tiles in use, in order. A model with no faces gets one, since an image cannot be empty.
std::vector<int> tiles_shown(const FaceTiles& tiles, Grid grid) {
    std::vector<bool> is_shown(grid.tiles());
    for (const std::vector<std::uint16_t>& pass : tiles) {
        for (const std::uint16_t index : pass) is_shown[index] = true;
    }
    std::vector<int> shown;
    for (int index = 0; index < grid.tiles(); ++index) {
        if (is_shown[index]) shown.push_back(index);
    }
    if (shown.empty()) shown.push_back(0);
    return shown;
}

// From 0 to 1, upward from the tile's bottom left.
glm::dvec2 place_in_tile(glm::vec2 uv, Tile tile, Grid grid) {
    constexpr double kSteps = 4096;  // Rounding to these drops the float's error, so that corners are exact.
    const glm::dvec2 in_tiles = glm::dvec2(uv) * glm::dvec2(grid.columns, grid.rows);
    const glm::dvec2 place = in_tiles - glm::dvec2(from_bottom(tile, grid) - 1);
    return glm::round(place * kSteps) / kSteps;
}

}  // namespace

void pack_with_gutters(Model& model, const Atlas& atlas, const FaceTiles& tiles) {
    const std::vector<int> shown = tiles_shown(tiles, atlas.grid);
    const auto count = static_cast<int>(shown.size());
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const Grid grid{columns, (count + columns - 1) / columns};
    const glm::ivec2 tile_size(atlas.tile_width(), atlas.tile_height());
    const glm::ivec2 cell_size = tile_size + 2 * kGutterTexels;
    const glm::ivec2 image_size = cell_size * glm::ivec2(grid.columns, grid.rows);

    Atlas packed{Image(image_size.x, image_size.y), grid};
    std::vector<glm::dvec2> bottom_lefts(atlas.grid.tiles());  // In texels, by the old index.
    for (int index = 0; index < count; ++index) {
        const Tile cell = tile_at(index, grid);
        const Image tile = atlas.pixels_of(tile_at(shown[index], atlas.grid));
        packed.set_pixels(cell, extend_edges(tile, kGutterTexels));
        bottom_lefts[shown[index]] = (from_bottom(cell, grid) - 1) * cell_size + kGutterTexels;
    }
    model.atlas = std::move(packed.image);

    for (int pass = 0; pass < kPasses; ++pass) {
        auto& faces = model.passes[pass].uvs;
        assert(faces.size() == tiles[pass].size());
        for (std::size_t face = 0; face < faces.size(); ++face) {
            const int index = tiles[pass][face];
            for (glm::vec2& uv : faces[face].corners) {
                const glm::dvec2 place = place_in_tile(uv, tile_at(index, atlas.grid), atlas.grid);
                uv = (bottom_lefts[index] + place * glm::dvec2(tile_size)) / glm::dvec2(image_size);
            }
        }
    }
}

}  // namespace voxatlas::detail
