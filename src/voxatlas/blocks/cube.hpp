#pragma once

#include <array>
#include <optional>
#include <vector>

#include "voxatlas/blocks/block.hpp"
#include "voxatlas/blocks/model.hpp"

namespace voxatlas {

/// The most entries in Cube::variants. Weights that add up to more are rounded.
inline constexpr int kMostCubeVariants = 64;

/// One side of a whole cube.
struct CubeFace {
    Material material;
    std::optional<Material> overlay;  ///< Drawn over it, and turned with it.
    int quarter_turns = 0;            ///< Clockwise.
    bool mirrored = false;            ///< Left to right, before it is turned.

    bool operator==(const CubeFace&) const = default;
};

/// A model that fills its cell, as the greedy path draws it.
struct Cube {
    using Sides = std::array<CubeFace, 6>;  ///< By Face.

    /// pick_by_position() chooses one. A variant stands here as often as its weight says.
    std::vector<Sides> variants;
    Pass pass = Pass::opaque;
};

/// Nothing unless each variant of `model` is six whole sides with whole textures, and at most an overlay on
/// each.
[[nodiscard]] std::optional<Cube> as_cube(const BlockModel& model);

/// What stands for any other model far away: on each side, its largest face that looks that way.
[[nodiscard]] Cube cube_standing_for(const BlockModel& model);

}  // namespace voxatlas
