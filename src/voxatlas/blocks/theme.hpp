#pragma once

#include <string>

#include "voxatlas/atlas/atlas.hpp"
#include "voxatlas/atlas/texture_map.hpp"
#include "voxatlas/blocks/block.hpp"
#include "voxatlas/blocks/face.hpp"

namespace voxatlas {

/// How blocks look: one atlas, and the tile of each face. Meshes know nothing of it.
struct Theme {
    std::string name;    ///< For people: where it came from.
    std::string layout;  ///< For people: how its tiles were matched with blocks.
    Atlas atlas;
    TextureMap texture_map;

    /// A type that the map lacks shows the first tile.
    [[nodiscard]] FaceLook look_of(const Block& block, Face face) const {
        if (block.tile_number > 0)
            return {.tile = tile_at((block.tile_number - 1) % atlas.grid.tiles(), atlas.grid)};
        const auto found = texture_map.find(block.type);
        return found == texture_map.end() ? FaceLook{} : found->second[index_of(face)];
    }
};

}  // namespace voxatlas
