#pragma once

#include <compare>
#include <cstdint>
#include <glm/vec3.hpp>

#include "voxatlas/blocks/face.hpp"
#include "voxatlas/world/box.hpp"

namespace voxatlas {

namespace detail {
struct QuadBits;
}

/// A rectangle of equal cube faces in one chunk, in 8 bytes. It holds a block id and no tile or UV, so
/// changing the atlas leaves every mesh as it is. Read it through its accessors: its bits may move from one
/// release to the next.
class Quad {
public:
    Quad() = default;
    /// `cell` is as cell_of() gives it, and the sizes run from 1 to 32.
    constexpr Quad(int cell, int width, int height, Face face, BlockId block, std::uint8_t occlusion)
        : shape_(cell | (width - 1) << kWidthShift | (height - 1) << kHeightShift |
                 index_of(face) << kFaceShift),
          block_(block),
          shading_(occlusion) {}

    /// The lowest of the blocks that it covers, in its chunk.
    [[nodiscard]] constexpr int cell() const { return static_cast<int>(shape_ & 0x7FFF); }
    [[nodiscard]] constexpr glm::ivec3 position() const { return position_of(cell()); }
    [[nodiscard]] constexpr Face face() const { return static_cast<Face>(shape_ >> kFaceShift & 7); }
    /// Blocks along u_axis().
    [[nodiscard]] constexpr int width() const {
        return is_graded() ? 1 : static_cast<int>(shape_ >> kWidthShift & 31) + 1;
    }
    /// Blocks along v_axis().
    [[nodiscard]] constexpr int height() const {
        return is_graded() ? 1 : static_cast<int>(shape_ >> kHeightShift & 31) + 1;
    }
    [[nodiscard]] constexpr BlockId block() const { return block_; }

    /// Two bits for each corner of the plane, numbered as in kPlaneCorners.
    [[nodiscard]] constexpr std::uint8_t occlusion() const { return static_cast<std::uint8_t>(shading_); }
    /// From 0 (open) to 3 (in a crease), at corner 0 to 3 of the tile.
    [[nodiscard]] constexpr int occlusion_at(int corner) const {
        return occlusion() >> 2 * plane_corner(corner) & 3;
    }

    /// Corner 0 to 3 of the tile, relative to the chunk.
    [[nodiscard]] constexpr glm::ivec3 corner_position(int corner) const {
        const int axis = axis_of(face()), ends = plane_corner(corner);
        return position() + unit_step(axis) * (sign_of(face()) > 0 ? 1 : 0) +
               unit_step(u_axis(axis)) * ((ends & 1) * width()) +
               unit_step(v_axis(axis)) * ((ends >> 1) * height());
    }

    /// The one face that is `u` and `v` blocks into it.
    [[nodiscard]] constexpr Quad face_at(int u, int v) const {
        Quad single = *this;
        if (is_graded()) return single;
        single.shape_ =
            (shape_ & ~kSizeBits) + (u << 5 * u_axis(axis_of(face()))) + (v << 5 * v_axis(axis_of(face())));
        return single;
    }

    auto operator<=>(const Quad&) const = default;

private:
    friend struct detail::QuadBits;

    static constexpr int kWidthShift = 15, kHeightShift = 20, kFaceShift = 25;
    static constexpr std::uint32_t kSizeBits = 1023U << kWidthShift, kGradedBit = 1U << 28;

    // A graded quad is one face whose corners differ in light. It stores that light in place of its size.
    [[nodiscard]] constexpr bool is_graded() const { return (shape_ & kGradedBit) != 0; }
    [[nodiscard]] constexpr int plane_corner(int corner) const {
        return kPlaneCorners[index_of(face())][corner];
    }

    std::uint32_t shape_;
    BlockId block_;
    std::uint16_t shading_;
};

static_assert(sizeof(Quad) == 8);

}  // namespace voxatlas
