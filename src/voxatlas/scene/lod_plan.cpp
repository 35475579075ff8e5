#include "voxatlas/scene/lod_plan.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

namespace voxatlas {
namespace {

// Room to walk and build in, however small the picture.
constexpr double kLeastFullDetail = 80;
constexpr double kKeptPastTheView = 32, kKeptPastItsLevel = 1.25;

double distance_across(LodKey key, glm::dvec3 eye) {
    const Box box = box_of(key);
    const glm::dvec2 from(eye.x, eye.z);
    return glm::distance(
        from, glm::clamp(from, glm::dvec2(box.min.x, box.min.z), glm::dvec2(box.max.x, box.max.z)));
}

}  // namespace

Detail Detail::on_screen(const Camera& camera, int picture_height, double cell_pixels) {
    const double cell_at_one = cell_pixels * 2 * camera.half_height(1) / std::max(picture_height, 1);
    if (!camera.ortho_height) return {std::max(2 / cell_at_one, kLeastFullDetail), kCoarsestLevel};
    return {kLeastFullDetail, std::clamp(std::ilogb(cell_at_one), 0, kCoarsestLevel)};
}

Detail Detail::for_view(const Camera& camera, int picture_height, const DetailWishes& wishes) {
    if (wishes.cell_pixels) return on_screen(camera, picture_height, *wishes.cell_pixels);
    constexpr double kFlownPixels = 6, kUnseenPixels = 0.5, kMostFullDetail = 512;
    // A build or a map is looked at as a whole, so no coarse cell may show. Land that is flown over trades
    // that for reach.
    const bool flown_over = wishes.flown_over && !camera.ortho_height;
    Detail detail = on_screen(camera, picture_height,
                              (flown_over ? kFlownPixels : kUnseenPixels) * (wishes.hurried ? 2 : 1));
    // A narrow field of view would otherwise ask for full detail all round, to the horizon.
    if (flown_over) detail.full_within = std::min(detail.full_within, kMostFullDetail);
    return detail;
}

double LodPlan::distance_to(LodKey key) const { return distance_across(key, eye_); }

bool LodPlan::is_within(double reach, LodKey key, const World& world) const {
    const double across = distance_across(key, eye_);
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
    const ColumnKey first = root_at(-*distance - kKeptPastTheView),
                    last = root_at(*distance + kKeptPastTheView);
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) keys.push_back({{x, z}, kCoarsestLevel});
    }
    return keys;
}

void LodPlan::update(const World& world, glm::dvec3 eye, std::optional<double> distance,
                     const Detail& detail) {
    eye_ = glm::clamp(eye, -1.0 * limits::kCoordinate, 1.0 * limits::kCoordinate);
    bounds_ = world.bounds().value_or(kWholeWorld);
    const Keys old_columns = std::exchange(columns_, {}), old_split = std::exchange(split_, {});
    std::vector<LodKey> open = roots(world, distance);
    while (!open.empty()) {
        const LodKey key = open.back();
        open.pop_back();
        if (intersection(box_of(key), bounds_).empty()) continue;
        if (occupied_ && !occupied_->contains(key)) continue;
        const bool was_split = old_split.contains(key), known = was_split || old_columns.contains(key);
        if (distance && distance_across(key, eye_) > *distance + (known ? kKeptPastTheView : 0)) continue;

        const double finer_within =
            std::ldexp(detail.full_within, key.level - 1) * (was_split ? kKeptPastItsLevel : 1);
        if (key.level == 0 || (key.level <= detail.coarsest && !is_within(finer_within, key, world))) {
            columns_.insert(key);
            continue;
        }
        split_.insert(key);
        for (int quarter = 0; quarter < 4; ++quarter) open.push_back(key.quarter(quarter));
    }
}

}  // namespace voxatlas
