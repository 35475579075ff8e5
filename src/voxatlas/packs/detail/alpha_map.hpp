#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "voxatlas/blocks/face.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas::detail {

/// Painting programs leave alpha just under 255, which does no harm.
inline constexpr int kNearlyOpaque = 240;

/// Where a texture has holes and translucent texels, so that any part of it tells its pass at once.
class AlphaMap {
public:
    /// Opaque throughout.
    AlphaMap() = default;
    /// `frames` are of one size. A texel counts by its clearest.
    explicit AlphaMap(std::span<const Image> frames);

    /// Of the texels between two opposite corners, which run from 0 to 1.
    [[nodiscard]] Pass pass_between(glm::vec2 a, glm::vec2 b) const;

private:
    /// For each corner of the cells, how many above and left of it have a hole (x), or a translucent texel
    /// (y).
    std::vector<glm::vec<2, std::uint16_t>> sums_;
    glm::ivec2 cells_{0};
};

}  // namespace voxatlas::detail
