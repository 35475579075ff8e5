#pragma once

#include <map>
#include <string>
#include <vector>

#include "voxatlas/atlas/animation.hpp"
#include "voxatlas/atlas/atlas.hpp"
#include "voxatlas/blocks/block.hpp"
#include "voxatlas/blocks/face.hpp"
#include "voxatlas/look/texture_map.hpp"

namespace voxatlas {

/// How blocks look: one atlas, and the tile of each face. Meshes know nothing of it.
struct Theme {
    std::string name;    ///< For display: where it came from.
    std::string layout;  ///< For display: how its tiles were matched with blocks.
    Atlas atlas;
    TextureMap texture_map;
    std::map<Tile, Animation> animations;  ///< The atlas holds the first frame of each.
    std::map<Tile, std::string> origins;   ///< The file of each tile, where that is not `name`.
    /// Optional: mip_levels(atlas), computed in advance to keep that work off the drawing thread.
    std::vector<Image> mip_levels;

    /// A type that the map lacks shows the first tile.
    [[nodiscard]] FaceLook look_of(const Block& block, Face face) const;

    [[nodiscard]] const std::string& origin_of(Tile tile) const;
    [[nodiscard]] Animation art_of(Tile tile) const;
    /// Scales the frames to the atlas's tiles.
    void set_art(Tile tile, Animation art);
};

}  // namespace voxatlas
