#pragma once

#include "voxatlas/mesh/face_light.hpp"
#include "voxatlas/mesh/quad.hpp"

namespace voxatlas::detail {

/// What the meshers and lighters may do to a Quad, and its users may not. `shaders/cube.glsl` reads the same
/// bits.
struct QuadBits {
    static constexpr int kWidthShift = Quad::kWidthShift, kHeightShift = Quad::kHeightShift,
                         kFaceShift = Quad::kFaceShift;
    static constexpr int kSpareShift = 29;
    static constexpr int kOcclusionShift = 16;  ///< In the second word, above the block.

    /// By the corners of its plane, numbered as in kPlaneCorners.
    [[nodiscard]] static constexpr FaceLight light(const Quad& quad) {
        const std::uint32_t grades = quad.is_graded() ? (quad.shape_ & Quad::kSizeBits) >> kWidthShift |
                                                            quad.shape_ >> kSpareShift << 10
                                                      : FaceLight::kEven;
        return {static_cast<std::uint8_t>(quad.shading_ >> 8), static_cast<std::uint16_t>(grades)};
    }
    /// Its upper edge is that of the surface of water.
    [[nodiscard]] static constexpr bool is_lowered(const Quad& quad) {
        return !quad.is_graded() && (quad.shape_ >> kSpareShift & 1) != 0;
    }

    /// Once only. A quad whose corners differ must be a single face: their grades take the place of its size.
    static constexpr void set_light(Quad& quad, FaceLight light) {
        quad.shading_ |= light.front << 8;
        if (light.grades == FaceLight::kEven) return;
        quad.shape_ |= Quad::kGradedBit | (light.grades & 1023U) << kWidthShift |
                       std::uint32_t{light.grades} >> 10 << kSpareShift;
    }
    /// Not for a quad whose corners differ in light.
    static constexpr void lower(Quad& quad) { quad.shape_ |= 1U << kSpareShift; }
    static constexpr void set_block(Quad& quad, BlockId block) { quad.block_ = block; }
};

/// Two blocks beside a corner close it off, whatever lies on the diagonal.
constexpr int corner_occlusion(bool side, bool other_side, bool diagonal) {
    return side && other_side ? 3 : int{side} + int{other_side} + int{diagonal};
}

}  // namespace voxatlas::detail
