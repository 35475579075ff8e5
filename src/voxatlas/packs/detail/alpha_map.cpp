#include "voxatlas/packs/detail/alpha_map.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace voxatlas::detail {

AlphaMap::AlphaMap(std::span<const Image> frames) {
    constexpr int kMostCells = 128;  // A side. A larger texture has several texels in each.
    constexpr int kNearlyClear = 255 - kNearlyOpaque;
    const glm::ivec2 size(frames.front().width, frames.front().height);
    const glm::ivec2 cells = glm::min(size, kMostCells);
    const int stride = cells.x + 1;
    for (const Image& frame : frames) {
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                const int alpha = frame.at(x, y).a;
                if (alpha >= kNearlyOpaque) continue;
                sums_.resize(static_cast<std::size_t>(stride) * (cells.y + 1), {0, 0});
                const glm::ivec2 corner = glm::ivec2(x, y) * cells / size + 1;
                sums_[corner.y * stride + corner.x][alpha <= kNearlyClear ? 0 : 1] = 1;
            }
        }
    }
    if (sums_.empty()) return;
    cells_ = cells;
    for (int y = 1; y <= cells.y; ++y) {
        for (int at = y * stride + 1; at < (y + 1) * stride; ++at)
            sums_[at] += sums_[at - 1] + sums_[at - stride] - sums_[at - stride - 1];
    }
}

Pass AlphaMap::pass_between(glm::vec2 a, glm::vec2 b) const {
    if (sums_.empty()) return Pass::opaque;
    constexpr float kRounding = 1e-3F;
    const glm::vec2 cells(cells_);
    const glm::ivec2 low(glm::clamp(glm::min(a, b) * cells + kRounding, glm::vec2(0), cells - 1.0F));
    const glm::ivec2 high(
        glm::clamp(glm::ceil(glm::max(a, b) * cells - kRounding), glm::vec2(low + 1), cells));
    const auto sum = [&](int x, int y) { return glm::ivec2(sums_[y * (cells_.x + 1) + x]); };
    const glm::ivec2 inside =
        sum(high.x, high.y) - sum(low.x, high.y) - sum(high.x, low.y) + sum(low.x, low.y);
    return inside.y > 0 ? Pass::blended : inside.x > 0 ? Pass::cutout : Pass::opaque;
}

}  // namespace voxatlas::detail
