#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "voxatlas/atlas/uv.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas {

/// How one face of one block type looks.
struct FaceLook {
    Tile tile;
    std::optional<Tile> overlay;  ///< Drawn over `tile`. If there is one, only it takes the tint.
    Rgba tint = kWhite;
    /// Set if `tint` is a named tint ("grass", "water"), which applies only to a grey tile.
    std::string tint_name;
    int quarter_turns = 0;  ///< Clockwise.

    bool operator==(const FaceLook&) const = default;
};

/// By Face.
using TypeLook = std::array<FaceLook, 6>;

/// `texture_map[type][face]`.
using TextureMap = std::map<std::string, TypeLook, std::less<>>;

}  // namespace voxatlas
