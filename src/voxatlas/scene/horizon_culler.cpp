// Walks away from the eye, and keeps for each narrow wedge round it the range of slopes that the ground so
// far blocks (Downs, Moller and Sequin, "Occlusion Horizons for Driving through Urban Scenery", 2001).

#include "voxatlas/scene/horizon_culler.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numeric>
#include <optional>

namespace voxatlas {
namespace {

constexpr int kWedges = 4096;

/// Rises over runs, from the eye. Empty by default.
struct SlopeRange {
    float low = 0;
    float high = -1e30F;
};

/// How a rectangle on the ground lies round the eye.
struct Footprint {
    float first_wedge;  ///< These are fractional, and may run past either end of the circle.
    float last_wedge;
    float nearest;
    float farthest;
};

// Grows with the angle round the eye, from -2 to 2, without the cost of an arc tangent.
float pseudo_angle(glm::vec2 point) {
    const float turn = 1 - point.x / (std::abs(point.x) + std::abs(point.y));
    return point.y < 0 ? -turn : turn;
}

// Nothing if the eye is over it, or almost.
std::optional<Footprint> footprint_of(glm::vec2 low, glm::vec2 high) {
    const float nearest = glm::length(glm::clamp(glm::vec2(0), low, high));
    if (nearest < 1) return std::nullopt;
    // The corners that bound it on the screen, counter-clockwise.
    const glm::vec2 first(low.y > 0    ? high.x
                          : high.y < 0 ? low.x
                          : low.x > 0  ? low.x
                                       : high.x,
                          low.x > 0    ? low.y
                          : high.x < 0 ? high.y
                          : low.y > 0  ? low.y
                                       : high.y);
    const glm::vec2 last(low.y > 0    ? low.x
                         : high.y < 0 ? high.x
                         : low.x > 0  ? low.x
                                      : high.x,
                         low.x > 0    ? high.y
                         : high.x < 0 ? low.y
                         : low.y > 0  ? low.y
                                      : high.y);
    const float begin = pseudo_angle(first);
    const float end = pseudo_angle(last);
    constexpr float kWedgesPerUnit = kWedges / 4.0F;
    return Footprint{begin * kWedgesPerUnit, (end < begin ? end + 4 : end) * kWedgesPerUnit, nearest,
                     glm::length(glm::max(-low, high))};
}

class Horizon {
public:
    explicit Horizon(glm::dvec3 eye) : eye_(eye) {}

    [[nodiscard]] std::optional<Footprint> footprint(const Box& box) const {
        return footprint_of(glm::dvec2(box.min.x - eye_.x, box.min.z - eye_.z),
                            glm::dvec2(box.max.x - eye_.x, box.max.z - eye_.z));
    }

    void add(const PlacedOccluders& column) {
        constexpr int kSide = Occluders::kPatchCells;
        for (int patch = 0; patch < std::ssize(column.occluders->slabs); ++patch) {
            const Occluders::Slab slab = column.occluders->slabs[patch];
            if (slab.bottom == slab.top) continue;
            const glm::ivec3 cell =
                glm::ivec3(patch % Occluders::kPatchesAcross, 0, patch / Occluders::kPatchesAcross) * kSide;
            const std::optional<Footprint> place = footprint(column.key.in_world({cell, cell + kSide}));
            if (!place) continue;
            // Wherever a ray crosses the patch, it meets the slab at these slopes.
            block(*place, {slopes_to(slab.bottom, *place).high, slopes_to(slab.top, *place).low});
        }
    }

    [[nodiscard]] bool hides(const Box& box, const Footprint& place) const {
        // Quads overlap a little, so one that is just hidden may still show an edge.
        constexpr float kMargin = 0.002F;
        const float low = slopes_to(box.min.y, place).low - kMargin;
        const float high = slopes_to(box.max.y, place).high + kMargin;
        const auto last = static_cast<int>(std::floor(place.last_wedge)) + 1;
        for (int wedge = static_cast<int>(std::floor(place.first_wedge)) - 1; wedge <= last; ++wedge) {
            const SlopeRange& blocked = blocked_[wedge & (kWedges - 1)];
            if (blocked.high < high || blocked.low > low) return false;
        }
        return true;
    }

private:
    [[nodiscard]] SlopeRange slopes_to(int height, const Footprint& place) const {
        const auto rise = static_cast<float>(height - eye_.y);
        const auto [low, high] = std::minmax({rise / place.nearest, rise / place.farthest});
        return {low, high};
    }

    void block(const Footprint& place, SlopeRange slopes) {
        if (slopes.low >= slopes.high) return;
        const auto end = static_cast<int>(std::floor(place.last_wedge));
        for (auto wedge = static_cast<int>(std::ceil(place.first_wedge)); wedge < end; ++wedge) {
            SlopeRange& blocked = blocked_[wedge & (kWedges - 1)];
            // Of two ranges with a gap between them, the higher is the more likely to hide something.
            if (slopes.low > blocked.high) {
                blocked = slopes;
            } else if (slopes.high >= blocked.low) {
                blocked = {std::min(blocked.low, slopes.low), std::max(blocked.high, slopes.high)};
            }
        }
    }

    glm::dvec3 eye_;
    std::vector<SlopeRange> blocked_{kWedges};
};

/// A column joins the horizon once the walk has passed it, and a box is tested as the walk reaches it.
struct HorizonStep {
    float distance;
    bool is_box;
    std::size_t index;

    auto operator<=>(const HorizonStep&) const = default;
};

}  // namespace

std::vector<bool> find_hidden_by_hills(glm::dvec3 eye, std::span<const PlacedOccluders> columns,
                                       std::span<const Box> boxes) {
    Horizon horizon(eye);
    std::vector<HorizonStep> steps;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Box box = box_of(columns[index].key);
        const glm::dvec3 reach = glm::max(eye - glm::dvec3(box.min), glm::dvec3(box.max) - eye);
        steps.push_back({static_cast<float>(std::hypot(reach.x, reach.z)), false, index});
    }
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        if (const auto place = horizon.footprint(boxes[index]))
            steps.push_back({place->nearest, true, index});
    }
    std::ranges::sort(steps, std::less());

    std::vector<bool> hidden(boxes.size());
    for (const HorizonStep& step : steps) {
        if (step.is_box) {
            hidden[step.index] = horizon.hides(boxes[step.index], *horizon.footprint(boxes[step.index]));
        } else {
            horizon.add(columns[step.index]);
        }
    }
    return hidden;
}

}  // namespace voxatlas
