#include "voxatlas/scene/horizon_culler.hpp"

#include <algorithm>
#include <cmath>

namespace voxatlas {
namespace {

/// A column joins the horizon once the walk has passed it, and a box is tested as the walk reaches it.
struct HorizonStep {
    float distance;
    bool is_box;
    std::size_t index;

    auto operator<=>(const HorizonStep&) const = default;
};

}  // namespace

void walk_horizon(glm::dvec3 eye, std::span<const PlacedOccluders> columns, std::span<const Box> boxes,
                  const HorizonVisit& visit) {
    const auto across = [](glm::dvec3 step) {
        return static_cast<float>(std::sqrt(step.x * step.x + step.z * step.z));
    };
    std::vector<HorizonStep> steps;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Box box = box_of(columns[index].key);
        steps.push_back(
            {across(glm::max(eye - glm::dvec3(box.min), glm::dvec3(box.max) - eye)), false, index});
    }
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const glm::dvec3 nearest =
            glm::clamp(eye, glm::dvec3(boxes[index].min), glm::dvec3(boxes[index].max));
        steps.push_back({across(nearest - eye), true, index});
    }
    std::ranges::sort(steps, std::less());

    Horizon horizon(eye);
    for (const HorizonStep& step : steps) {
        if (step.is_box) {
            visit(step.index, horizon);
        } else {
            horizon.add(columns[step.index]);
        }
    }
}

std::vector<bool> find_hidden_by_hills(glm::dvec3 eye, std::span<const PlacedOccluders> columns,
                                       std::span<const Box> boxes) {
    std::vector<bool> hidden(boxes.size());
    walk_horizon(eye, columns, boxes,
                 [&](std::size_t box, const Horizon& horizon) { hidden[box] = horizon.hides(boxes[box]); });
    return hidden;
}

}  // namespace voxatlas
