#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <vector>

#include "voxatlas/atlas/atlas.hpp"

namespace voxatlas {

/// Where textures go in an atlas.
struct AtlasPlan {
    glm::ivec2 tile_size;
    Grid grid;
    std::vector<AtlasArea> areas;  ///< In the order of the sizes that it was made for.
};

/// No tiles yet, and the usual number of columns.
inline constexpr Grid kEmptyGrid{16, 0};

/// Places textures of these `sizes` outside the tiles of `taken`, each at a multiple of its size. The grid
/// grows by rows, and by columns only if that is not enough. Nothing if they pass the limits of an atlas.
[[nodiscard]] std::optional<AtlasPlan> plan_atlas(glm::ivec2 tile_size, Grid taken,
                                                  std::span<const glm::ivec2> sizes);

/// Grows `atlas` to the plan's grid, and lists the new odd areas. Its own tiles stay where they are.
void make_room(Atlas& atlas, const AtlasPlan& plan);

[[nodiscard]] inline glm::ivec2 size_of(const Atlas& atlas, const AtlasArea& area) {
    const Rect place = atlas.area_of(area);
    return {place.width, place.height};
}

}  // namespace voxatlas
