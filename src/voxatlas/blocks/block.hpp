#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "voxatlas/blocks/face.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas {

/// The light level of the sun and of the brightest lamp. Light loses one level for each cell that it spreads.
inline constexpr int kFullLight = 15;

/// How a block fills its cell: all that the cube meshers need to know.
enum class Fill : std::uint8_t {
    none,     ///< Nothing to draw.
    shape,    ///< Something that is not a cube.
    water,    ///< Still water, and nothing else.
    leaves,   ///< Cut out, and shows the faces between two of its kind.
    glass,    ///< Cut out, and hides them.
    blended,  ///< Translucent, and hides them.
    opaque,   ///< Hides every neighbour's face, and shades the corners round it.
};
inline constexpr int kFills = 7;

constexpr Pass pass_of(Fill fill) {
    if (fill == Fill::opaque) return Pass::opaque;
    return fill == Fill::blended || fill == Fill::water ? Pass::blended : Pass::cutout;
}

enum class Fluid : std::uint8_t { none, water, lava };

/// A fluid's level is 0 where it is still, 1 to 7 as it runs out, and this where it falls.
inline constexpr int kFallingLevel = 8;

/// What a block's tinted faces are multiplied by.
struct BlockTint {
    std::string name;  ///< "grass", "water" and so on: the theme has the colour. Or else:
    Rgba colour = kWhite;
    bool only_grey = true;  ///< A named tint leaves a texture that is painted in colour as it is.
};

struct Cube;
struct Shape;

/// What the registry makes of one block state.
struct Block {
    std::string state;  ///< As the world's file names it: "minecraft:oak_log[axis=x]".
    std::string type;   ///< Its row in a texture map: "oak_log" or "mygame:ruby". Empty for air.
    Fill fill = Fill::none;
    std::shared_ptr<const Shape> shape;  ///< Set for Fill::shape.
    /// Its six sides; for a shape, those that stand for it far away. Null for a cube that shows its row as
    /// it is.
    std::shared_ptr<const Cube> cube;
    BlockTint tint;
    Fluid fluid = Fluid::none;           ///< The second layer of its cell.
    int fluid_level = 0;                 ///< A fluid that is not still is a shape with no faces.
    std::shared_ptr<const Block> water;  ///< If it is a shape that stands in water: still water.
    int light = 0;                       ///< The light level that it emits, up to kFullLight.
    bool shades = false;                 ///< Stops the direct sun, as leaves and water do.
    bool roof = false;    ///< A shape that takes light and passes none on, as slabs and stairs do.
    int tile_number = 0;  ///< From 1, for a .vox colour, which shows that tile and has no type.
    bool known = true;    ///< False if it is drawn as a stand-in.
    std::string form;     ///< The name of its built-in shape, even if a pack draws it: "cube", "slab".
    std::string model;    ///< As BlockModel::name.

    /// With namespace, without properties.
    [[nodiscard]] std::string name() const { return state.substr(0, state.find('[')); }
    /// Whether it is water or lava, with nothing in it.
    [[nodiscard]] bool is_fluid() const { return fluid != Fluid::none && !water; }
    /// Whether its form is one of `forms`, which are like "slab stairs".
    [[nodiscard]] bool has_form(std::string_view forms) const {
        return !form.empty() && (' ' + std::string(forms) + ' ').find(' ' + form + ' ') != std::string::npos;
    }
    /// The block whose sides this one's cube quads show.
    [[nodiscard]] const Block& cube_layer() const { return water ? *water : *this; }
};

/// Whether a mesh made with one block also serves for the other. Textures, UVs and tints may differ.
[[nodiscard]] bool meshes_alike(const Block& a, const Block& b);

}  // namespace voxatlas
