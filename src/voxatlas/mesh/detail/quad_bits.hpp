#pragma once

#include "voxatlas/mesh/face_light.hpp"
#include "voxatlas/mesh/quad.hpp"

namespace voxatlas::detail {

/// Access to a Quad's bits, for the meshers and lighters. Their layout is promised: see Quad.
struct QuadBits {
    static constexpr int kWidthShift = Quad::kWidthShift;
    static constexpr int kHeightShift = Quad::kHeightShift;
    static constexpr int kFaceShift = Quad::kFaceShift;
    static constexpr std::uint32_t kGradedBit = Quad::kGradedBit;
    /// The top three bits hold the high bits of a graded quad's grades. In any other, the first is "lowered".
    static constexpr int kSpareShift = Quad::kLoweredShift;
    /// The low bits of a graded quad's grades, which take the place of its width and height.
    static constexpr int kLowGradeBits = 10;
    static constexpr std::uint32_t kLowGradeMask = (1U << kLowGradeBits) - 1;
    static constexpr int kLightShift = 8;       ///< In Quad::shading_, above the occlusion.
    static constexpr int kOcclusionShift = 16;  ///< In the second word, above the block.

    /// By the corners of its plane, numbered as in kPlaneCorners.
    [[nodiscard]] static constexpr FaceLight light(const Quad& quad) {
        const auto front = static_cast<std::uint8_t>(quad.shading_ >> kLightShift);
        if (!quad.is_graded()) return {front, FaceLight::kEven};
        const std::uint32_t low = (quad.shape_ & Quad::kSizeBits) >> kWidthShift;
        const std::uint32_t high = quad.shape_ >> kSpareShift;
        return {front, static_cast<std::uint16_t>(low | high << kLowGradeBits)};
    }
    /// Whether its upper edge is lowered to the surface of water.
    [[nodiscard]] static constexpr bool is_lowered(const Quad& quad) { return quad.is_lowered(); }

    /// Once only. A quad whose corners differ must be a single face: their grades take the place of its size.
    static constexpr void set_light(Quad& quad, FaceLight light) {
        quad.shading_ |= light.front << kLightShift;
        if (light.grades == FaceLight::kEven) return;
        const std::uint32_t low = light.grades & kLowGradeMask;
        const std::uint32_t high = std::uint32_t{light.grades} >> kLowGradeBits;
        quad.shape_ |= Quad::kGradedBit | low << kWidthShift | high << kSpareShift;
    }
    /// Not for a quad whose corners differ in light.
    static constexpr void lower(Quad& quad) { quad.shape_ |= 1U << kSpareShift; }
    /// The same quad, `cells` further on in the order of cell_of().
    [[nodiscard]] static constexpr Quad moved(Quad quad, int cells) {
        quad.shape_ += cells;
        return quad;
    }
    static constexpr void set_block(Quad& quad, BlockId block) { quad.block_ = block; }
};

/// Two blocks beside a corner close it off, whatever lies on the diagonal.
constexpr int corner_occlusion(bool side, bool other_side, bool diagonal) {
    return side && other_side ? 3 : int{side} + int{other_side} + int{diagonal};
}

}  // namespace voxatlas::detail
