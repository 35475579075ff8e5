#pragma once

#include <optional>
#include <string>

#include "voxatlas/blocks/registry.hpp"

namespace voxatlas::app {

/// How a block comes to its cell.
struct Approach {
    Face face;     ///< Of the block that it is put against.
    double yaw;    ///< Of the builder, in degrees.
    double pitch;  ///< The same.
    bool high;     ///< Against a ceiling, or the upper half of a wall.
    bool wet;      ///< The cell holds still water.

    [[nodiscard]] bool on_wall() const { return axis_of(face) != 1; }
    /// The side of the compass that the builder looks toward.
    [[nodiscard]] Face heading() const;
    /// The same, or up or down if that is nearer.
    [[nodiscard]] Face gaze() const;
};

/// The state without what placing it decides: "wall_torch[facing=east]" is a torch.
[[nodiscard]] std::string item_state(const std::string& state);

/// `item` turned to suit the approach, as the lower half or the foot if it has two. Nothing if it cannot hold
/// on there. Stairs, fences and panes get no corners or arms: the mesher takes those from their neighbours.
[[nodiscard]] std::optional<BlockState> placed_state(const BlockRegistry& registry, const Block& item,
                                                     const Approach& approach);

}  // namespace voxatlas::app
