#include "voxatlas/world/viewpoint.hpp"

#include <array>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <vector>

namespace voxatlas {
namespace {

constexpr int kViewpointRadius = 48;
constexpr int kViewpointSpacing = 8;
constexpr int kViewpointHeight = 4;  // Of the eye's cell over the floor.
constexpr int kViewpointReach = 64;
constexpr int kViewpointYaws = 16;
constexpr std::array kViewpointPitches{-25.0, -10.0, 8.0};
// Of the yaws from the left of the picture to its right.
constexpr std::array kViewpointWeights{0.6, 1.0, 1.4, 1.0, 0.6};

double yaw_of_turn(int turn) { return 360.0 * turn / kViewpointYaws; }

// The farther the block that it meets, the better. Lamps and lava are worth more, and the rim of the land
// less.
double score_of_ray(LandSurvey& land, glm::dvec3 eye, double yaw, double pitch) {
    constexpr double kLampBonus = 1.4;
    const double across = std::cos(glm::radians(pitch));
    const glm::dvec3 step(std::sin(glm::radians(yaw)) * across, std::sin(glm::radians(pitch)),
                          -std::cos(glm::radians(yaw)) * across);
    for (int distance = 1; distance <= kViewpointReach; ++distance) {
        const glm::ivec3 cell(glm::floor(eye + step * static_cast<double>(distance)));
        if (!land.is_finished({cell.x, cell.z})) return -1;
        const Block& block = land.block(cell);
        if (block.fill == Fill::none) continue;
        return std::sqrt(static_cast<double>(distance) / kViewpointReach) *
               (block.light > 0 ? kLampBonus : 1);
    }
    // Under a roof it will meet something in the end. In the open it has found the void.
    const glm::ivec3 last(glm::floor(eye + step * static_cast<double>(kViewpointReach)));
    return land.top({last.x, last.z}) > last.y ? 0.8 : 0;
}

// The heights for an eye at one x and z.
std::vector<int> eye_heights(LandSurvey& land, glm::ivec2 place) {
    std::vector<int> heights;
    const std::optional<int> top = land.top(place);
    if (!top || !land.is_finished(place)) return heights;
    if (land.source().environment() != Environment::nether) return {*top + kViewpointHeight};
    const int bottom = land.column(column_of({place.x, 0, place.y})).begin()->first * kChunkSide;
    int headroom = 0;
    for (int y = *top; y >= bottom; --y) {
        const Fill fill = land.block({place.x, y, place.y}).fill;
        if (fill == Fill::opaque && headroom > kViewpointHeight) heights.push_back(y + kViewpointHeight);
        headroom = fill == Fill::none ? headroom + 1 : 0;
    }
    return heights;
}

struct ScoredView {
    Pose pose;
    double score = 0;
};

ScoredView best_view_from(LandSurvey& land, glm::dvec3 eye) {
    std::array<double, kViewpointYaws> by_yaw{};
    for (int turn = 0; turn < kViewpointYaws; ++turn) {
        for (const double pitch : kViewpointPitches)
            by_yaw[turn] += score_of_ray(land, eye, yaw_of_turn(turn), pitch);
    }
    ScoredView best;
    for (int left = 0; left < kViewpointYaws; ++left) {
        double score = 0;
        for (int i = 0; i < std::ssize(kViewpointWeights); ++i)
            score += kViewpointWeights[i] * by_yaw[(left + i) % kViewpointYaws];
        const int middle = (left + static_cast<int>(kViewpointWeights.size()) / 2) % kViewpointYaws;
        if (left == 0 || score > best.score) best = {{eye, yaw_of_turn(middle), kLandscapePitch}, score};
    }
    return best;
}

}  // namespace

std::optional<Pose> best_view_near(LandSurvey& land, glm::ivec2 place) {
    std::optional<ScoredView> best;
    for (int z = place.y - kViewpointRadius; z <= place.y + kViewpointRadius; z += kViewpointSpacing) {
        for (int x = place.x - kViewpointRadius; x <= place.x + kViewpointRadius; x += kViewpointSpacing) {
            for (const int y : eye_heights(land, {x, z})) {
                const ScoredView view = best_view_from(land, glm::dvec3(x, y, z) + 0.5);
                if (!best || view.score > best->score) best = view;
            }
        }
    }
    return best ? std::optional(best->pose) : std::nullopt;
}

}  // namespace voxatlas
