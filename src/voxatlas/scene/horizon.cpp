#include "voxatlas/scene/horizon.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <optional>
#include <span>

namespace voxatlas {
namespace {

using SlopeRange = Horizon::SlopeRange;

constexpr int kWedges = 4096;

/// How a rectangle on the ground lies round the eye.
struct Footprint {
    float first_wedge;  ///< These are fractional, and may run past either end of the circle.
    float last_wedge;
    float nearest;
    float farthest;

    // Quads overlap a little, so one may show in the next wedge.
    [[nodiscard]] int first_touched() const { return static_cast<int>(first_wedge + kWedges) - 1; }
    [[nodiscard]] int last_touched() const { return static_cast<int>(last_wedge + kWedges) + 1; }

    [[nodiscard]] SlopeRange slopes_to(double rise) const {
        const auto [low, high] =
            std::minmax({static_cast<float>(rise) / nearest, static_cast<float>(rise) / farthest});
        return {low, high};
    }
};

// Grows with the angle round the eye, from -2 to 2, without the cost of an arc tangent.
float pseudo_angle(glm::vec2 point) {
    const float turn = 1 - point.x / (std::abs(point.x) + std::abs(point.y));
    return point.y < 0 ? -turn : turn;
}

float by_sign_of_span(float low, float high, float if_positive, float if_negative, float if_across_zero) {
    if (low > 0) return if_positive;
    return high < 0 ? if_negative : if_across_zero;
}

// Nothing if the eye is over it, or almost.
std::optional<Footprint> footprint_of(const Box& box, glm::dvec3 eye) {
    const glm::vec2 low(box.min.x - eye.x, box.min.z - eye.z);
    const glm::vec2 high(box.max.x - eye.x, box.max.z - eye.z);
    const float nearest = glm::length(glm::clamp(glm::vec2(0), low, high));
    if (nearest < 1) return std::nullopt;
    // The corners that bound it on the screen, counter-clockwise.
    const glm::vec2 inner(low.x > 0 ? low.x : high.x, low.y > 0 ? low.y : high.y);
    const glm::vec2 first(by_sign_of_span(low.y, high.y, high.x, low.x, inner.x),
                          by_sign_of_span(low.x, high.x, low.y, high.y, inner.y));
    const glm::vec2 last(by_sign_of_span(low.y, high.y, low.x, high.x, inner.x),
                         by_sign_of_span(low.x, high.x, high.y, low.y, inner.y));
    const float begin = pseudo_angle(first);
    const float end = pseudo_angle(last);
    constexpr float kWedgesPerUnit = kWedges / 4.0F;
    return Footprint{begin * kWedgesPerUnit, (end < begin ? end + 4 : end) * kWedgesPerUnit, nearest,
                     glm::length(glm::max(-low, high))};
}

void block(const Footprint& place, SlopeRange slopes, std::span<SlopeRange> wedges) {
    if (slopes.low >= slopes.high) return;
    const auto end = static_cast<int>(std::floor(place.last_wedge));
    for (auto wedge = static_cast<int>(std::ceil(place.first_wedge)); wedge < end; ++wedge) {
        SlopeRange& blocked = wedges[wedge & (kWedges - 1)];
        // Of two ranges with a gap between them, the higher is the more likely to hide something.
        if (slopes.low > blocked.high) {
            blocked = slopes;
        } else if (slopes.high >= blocked.low) {
            blocked = {std::min(blocked.low, slopes.low), std::max(blocked.high, slopes.high)};
        }
    }
}

}  // namespace

Horizon::Horizon(glm::dvec3 eye) : eye_(eye), blocked_(kWedges) {}

void Horizon::add(const PlacedOccluders& column) {
    constexpr int kSide = Occluders::kPatchCells;
    for (int patch = 0; patch < std::ssize(column.occluders->slabs); ++patch) {
        const Occluders::Slab slab = column.occluders->slabs[patch];
        if (slab.bottom == slab.top) continue;
        const glm::ivec3 cell =
            glm::ivec3(patch % Occluders::kPatchesAcross, 0, patch / Occluders::kPatchesAcross) * kSide;
        const std::optional<Footprint> place = footprint_of(column.key.in_world({cell, cell + kSide}), eye_);
        if (!place) continue;
        // Wherever a ray crosses the patch, it meets the slab at these slopes.
        block(*place, {place->slopes_to(slab.bottom - eye_.y).high, place->slopes_to(slab.top - eye_.y).low},
              blocked_);
    }
}

bool Horizon::hides(const Box& box) const {
    constexpr float kMargin = 0.002F;  // For the same overlap.
    const std::optional<Footprint> place = footprint_of(box, eye_);
    if (!place) return false;
    const float low = place->slopes_to(box.min.y - eye_.y).low - kMargin;
    const float high = place->slopes_to(box.max.y - eye_.y).high + kMargin;
    for (int wedge = place->first_touched(); wedge <= place->last_touched(); ++wedge) {
        const SlopeRange& blocked = blocked_[wedge & (kWedges - 1)];
        if (blocked.high < high || blocked.low > low) return false;
    }
    return true;
}

double Horizon::highest_hidden_in(const Box& box) const {
    const std::optional<Footprint> place = footprint_of(box, eye_);
    if (!place) return box.min.y;
    float slope = SlopeRange().high;
    for (int wedge = place->first_touched(); wedge <= place->last_touched(); ++wedge)
        slope = std::max(slope, blocked_[wedge & (kWedges - 1)].high);
    return eye_.y + slope * (slope > 0 ? place->farthest : place->nearest);
}

}  // namespace voxatlas
