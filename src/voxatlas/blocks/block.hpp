#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "voxatlas/blocks/face.hpp"

namespace voxatlas {

/// The light level of the sun and of the brightest lamp. Light loses one level for each cell that it spreads.
inline constexpr int kFullLight = 15;

/// How a block fills its cell: all that the cube meshers need to know.
enum class Fill : std::uint8_t {
    none,     ///< Nothing to draw.
    shape,    ///< Something that is not a cube.
    leaves,   ///< Cut out, and shows the faces between two of its kind.
    glass,    ///< Cut out, and hides them.
    blended,  ///< Translucent, and hides them.
    opaque,   ///< Hides every neighbour's face, and shades the corners round it.
};
inline constexpr int kFills = 6;

constexpr Pass pass_of(Fill fill) {
    return fill == Fill::opaque ? Pass::opaque : fill == Fill::blended ? Pass::blended : Pass::cutout;
}

struct Shape;

/// One side of a cube that may be rotated.
struct CubeFace {
    Face face;              ///< Which face of its type is on this side.
    int quarter_turns = 0;  ///< Clockwise.
};

/// What the registry makes of one block state.
struct Block {
    std::string state;  ///< As the world's file names it: "minecraft:oak_log[axis=x]".
    std::string type;   ///< Its row in a texture map.
    Fill fill = Fill::none;
    const Shape* shape = nullptr;  ///< Set for Fill::shape.
    std::array<CubeFace, 6> faces{
        {{kFaces[0]}, {kFaces[1]}, {kFaces[2]}, {kFaces[3]}, {kFaces[4]}, {kFaces[5]}}};
    int light = 0;        ///< The light level that it emits, up to kFullLight.
    bool shades = false;  ///< Stops the direct sun, as leaves and water do.
    bool roof = false;    ///< A shape that takes light and passes none on, as slabs and stairs do.
    bool liquid = false;  ///< Its surface is lowered, and ripples.
    int tile_number = 0;  ///< From 1, for a .vox colour, which shows that tile and has no type.
    bool known = true;    ///< False if `type` is a stand-in.

    /// With namespace, without properties.
    [[nodiscard]] std::string name() const { return state.substr(0, state.find('[')); }
};

}  // namespace voxatlas
