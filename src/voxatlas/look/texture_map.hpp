#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "voxatlas/atlas/atlas.hpp"

namespace voxatlas {

/// How one face of one block looks.
struct FaceLook {
    AtlasArea area;
    std::optional<AtlasArea> overlay;  ///< Drawn over `area`. If there is one, only it takes the tint.
    Rgba tint = kWhite;
    std::string tint_name;  ///< Set if `tint` is a named tint ("grass", "water"), which a biome may replace.
    int quarter_turns = 0;  ///< Clockwise.
    bool mirrored = false;  ///< Left to right, before it is turned.
    /// The face's own UVs are for another picture, so it shows what a whole cube would show there.
    bool projected = false;
    bool blank = false;  ///< An export paints it white, whatever `area` holds.

    bool operator==(const FaceLook&) const = default;
};

/// By Face.
using TypeLook = std::array<FaceLook, 6>;

/// `texture_map[type][face]`.
using TextureMap = std::map<std::string, TypeLook, std::less<>>;

}  // namespace voxatlas
