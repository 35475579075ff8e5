#pragma once

#include <cstdint>
#include <string>

namespace voxatlas {

/// A block state's place in its world's BlockTable.
using BlockId = std::uint16_t;
inline constexpr BlockId kAir = 0;

/// When and how a block's faces are drawn.
enum class Pass : std::uint8_t { opaque, cutout, blended };
inline constexpr int kPasses = 3;

/// How a block fills its cell: all that the cube meshers need to know.
enum class Fill : std::uint8_t {
    none,     ///< No cube.
    leaves,   ///< Cut out, and shows the faces between two of its kind.
    glass,    ///< Cut out, and hides them.
    blended,  ///< Translucent, and hides them.
    opaque,   ///< Hides every neighbour's face, and shades the corners round it.
};
inline constexpr int kFills = 5;

constexpr Pass pass_of(Fill fill) {
    return fill == Fill::opaque ? Pass::opaque : fill == Fill::blended ? Pass::blended : Pass::cutout;
}

/// What the registry makes of one block state.
struct Block {
    std::string state;  ///< As the world's file names it: "minecraft:oak_log[axis=x]".
    std::string type;   ///< Its row in a texture map.
    Fill fill = Fill::none;
    int tile_number = 0;  ///< From 1, for a .vox colour, which shows that tile and has no type.
    bool known = true;    ///< False if `type` is a stand-in.

    /// With namespace, without properties.
    [[nodiscard]] std::string name() const { return state.substr(0, state.find('[')); }
};

}  // namespace voxatlas
