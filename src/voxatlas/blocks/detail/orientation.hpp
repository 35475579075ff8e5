#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "voxatlas/blocks/block.hpp"
#include "voxatlas/blocks/block_state.hpp"

namespace voxatlas::detail {

/// One of the ways that a block can be turned about its centre.
class Orientation {
public:
    /// Clockwise, seen from above.
    [[nodiscard]] static Orientation quarter_turns(int count);
    /// From `facing`, `axis` or `rotation`. `pointer`, north or top, is the face that turns toward `facing`.
    [[nodiscard]] static Orientation of(const BlockState& state, Face pointer = Face::north);

    [[nodiscard]] Orientation after(const Orientation& first) const;
    [[nodiscard]] glm::ivec3 direction(glm::ivec3 vector) const {
        return axes_[0] * vector.x + axes_[1] * vector.y + axes_[2] * vector.z;
    }
    /// A point of a cell that is `size` across.
    [[nodiscard]] glm::ivec3 point(glm::ivec3 position, int size) const {
        return (direction(2 * position - size) + size) / 2;
    }

    /// For each side of a turned cube: which of its faces is there, and how that is turned.
    [[nodiscard]] std::array<CubeFace, 6> cube_faces() const;

private:
    Orientation() = default;
    Orientation(glm::ivec3 x, glm::ivec3 y, glm::ivec3 z) : axes_{x, y, z} {}

    std::array<glm::ivec3, 3> axes_{unit_step(0), unit_step(1), unit_step(2)};  // Where each axis goes.
};

/// Takes "up" and "down" too.
[[nodiscard]] std::optional<Face> face_named(std::string_view name);

/// Corner 0 to 3 of one side of the box from `low` to `high`.
[[nodiscard]] glm::ivec3 box_corner(glm::ivec3 low, glm::ivec3 high, Face face, int corner);

}  // namespace voxatlas::detail
