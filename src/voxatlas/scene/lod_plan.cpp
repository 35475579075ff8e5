#include "voxatlas/scene/lod_plan.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

namespace voxatlas {
namespace {

// How far past its place in the plan a column is kept: in blocks, and as a share of its level's reach.
constexpr double kKeptPastTheView = 32;
constexpr double kKeptPastItsLevel = 1.25;

}  // namespace

double LodPlan::distance_to(LodKey key) const {
    const Box box = box_of(key);
    const glm::dvec2 from(eye_.x, eye_.z);
    return glm::distance(
        from, glm::clamp(from, glm::dvec2(box.min.x, box.min.z), glm::dvec2(box.max.x, box.max.z)));
}

bool LodPlan::is_within(double reach, LodKey key, const World& world) const {
    const double across = distance_to(key);
    if (across >= reach) return false;
    const double height = std::max({bounds_.min.y - eye_.y, eye_.y - world.skyline(box_of(key)), 0.0});
    return std::hypot(across, height) < reach;
}

void LodPlan::note_block_in(ColumnKey column) {
    for (int level = 0; occupied_ && level <= kCoarsestLevel; ++level)
        occupied_->insert(LodKey{column}.at_level(level));
}

std::vector<LodKey> LodPlan::roots(const World& world, std::optional<double> distance) {
    std::vector<LodKey> keys;
    if (!distance) {
        if (!occupied_) {
            occupied_.emplace();
            for (const ColumnKey column : world.columns_in(kWholeWorld)) note_block_in(column);
        }
        std::ranges::copy_if(*occupied_, std::back_inserter(keys),
                             [](LodKey key) { return key.level == kCoarsestLevel; });
        return keys;
    }
    const auto root_at = [&](double offset) {
        return LodKey{column_of(glm::floor(eye_ + offset))}.at_level(kCoarsestLevel).column;
    };
    const ColumnKey first = root_at(-*distance - kKeptPastTheView);
    const ColumnKey last = root_at(*distance + kKeptPastTheView);
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) keys.push_back({{x, z}, kCoarsestLevel});
    }
    return keys;
}

void LodPlan::update(const World& world, glm::dvec3 eye, std::optional<double> distance,
                     const LodRange& range, const PlanArea& area) {
    eye_ = glm::clamp(eye, -1.0 * limits::kCoordinate, 1.0 * limits::kCoordinate);
    bounds_ = world.bounds().value_or(kWholeWorld);
    const Keys old_columns = std::exchange(columns_, {});
    const Keys old_split = std::exchange(split_, {});
    std::vector<LodKey> open = roots(world, distance);
    while (!open.empty()) {
        const LodKey key = open.back();
        open.pop_back();
        if (intersection(box_of(key), bounds_).empty()) continue;
        if (occupied_ && !occupied_->contains(key)) continue;
        if (area.contains && !area.contains(box_of(key))) continue;
        const bool was_split = old_split.contains(key);
        const bool known = was_split || old_columns.contains(key);
        if (distance && distance_to(key) > *distance + (known ? kKeptPastTheView : 0)) continue;

        const double finer_within =
            std::ldexp(range.full_within, key.level - 1) * (was_split ? kKeptPastItsLevel : 1);
        if (key.level == 0 || (key.level <= range.coarsest && !is_within(finer_within, key, world))) {
            columns_.insert(key);
            continue;
        }
        split_.insert(key);
        for (int quarter = 0; quarter < 4; ++quarter) open.push_back(key.quarter(quarter));
    }
}

}  // namespace voxatlas
