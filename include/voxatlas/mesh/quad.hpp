#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <glm/vec3.hpp>
#include <string_view>

#include "voxatlas/blocks/face.hpp"
#include "voxatlas/world/box.hpp"

namespace voxatlas {

namespace detail {
struct QuadBits;
}

/// A rectangle of equal cube faces in one chunk, in 8 bytes. It holds a block id and no tile or UV, so
/// changing the atlas leaves every mesh as it is.
///
/// Upload an array of them as it is, and unpack it with quad_glsl(). A quad is two little-endian words of 32
/// bits. This is version 1 of their layout, from the lowest bit:
///
///     word 0: x (5), y (5), z (5), width - 1 (5), height - 1 (5), Face (3), graded (1), lowered (1), 0 (2)
///     word 1: block (16), occlusion() (8), lamplight (4), 15 - sunlight (4)
///
/// A graded quad is one face whose corners differ in light. The 10 bits of its size, and above them the 3
/// bits from `lowered` on, are then a number in base 3. Its digits 0 to 3 are for the sunlight at the corners
/// of the plane, and 4 to 7 for their lamplight: a corner has the quad's level, plus its digit, minus 1.
class Quad {
public:
    /// Of the layout above. This class keeps it for good; another layout would be another class.
    static constexpr int kVersion = 1;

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

    /// From 0 to 15, at corner 0 to 3 of the tile. A mesher that does not light gives full sun and no lamps.
    [[nodiscard]] constexpr int sunlight_at(int corner) const {
        return 15 - (shading_ >> 12) + grade(plane_corner(corner));
    }
    [[nodiscard]] constexpr int lamplight_at(int corner) const {
        return (shading_ >> 8 & 15) + grade(4 + plane_corner(corner));
    }
    /// Whether it is lit water at the surface, whose upper corners are drawn an eighth of a block lower.
    [[nodiscard]] constexpr bool is_lowered() const {
        return !is_graded() && (shape_ >> kLoweredShift & 1) != 0;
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

    static constexpr int kWidthShift = 15, kHeightShift = 20, kFaceShift = 25, kLoweredShift = 29;
    static constexpr std::uint32_t kSizeBits = 1023U << kWidthShift, kGradedBit = 1U << 28;

    [[nodiscard]] constexpr bool is_graded() const { return (shape_ & kGradedBit) != 0; }
    [[nodiscard]] constexpr int grade(int digit) const {
        if (!is_graded()) return 0;
        constexpr std::array kPowersOfThree{1, 3, 9, 27, 81, 243, 729, 2187};
        const std::uint32_t digits = (shape_ & kSizeBits) >> kWidthShift | shape_ >> kLoweredShift << 10;
        return static_cast<int>(digits) / kPowersOfThree[digit] % 3 - 1;
    }
    [[nodiscard]] constexpr int plane_corner(int corner) const {
        return kPlaneCorners[index_of(face())][corner];
    }

    std::uint32_t shape_;
    BlockId block_;
    std::uint16_t shading_;
};

static_assert(sizeof(Quad) == 8);

/// GLSL 3.30 source, with no #version line, of `unpack_quad`, `atlas_uv` and the corner function. The same
/// text is installed as `share/voxatlas/voxatlas.glsl`, and documents itself.
[[nodiscard]] std::string_view quad_glsl();

}  // namespace voxatlas
