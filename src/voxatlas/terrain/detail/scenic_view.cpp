#include "voxatlas/terrain/detail/scenic_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

namespace voxatlas::detail {
namespace {

constexpr int kEyeLevel = kSeaLevel + 20;
constexpr int kSummitCount = 64;

// Clockwise from north, each about 13 blocks long.
constexpr std::array<glm::ivec2, 16> kHeadings{{{0, -13},
                                                {5, -12},
                                                {9, -9},
                                                {12, -5},
                                                {13, 0},
                                                {12, 5},
                                                {9, 9},
                                                {5, 12},
                                                {0, 13},
                                                {-5, 12},
                                                {-9, 9},
                                                {-12, 5},
                                                {-13, 0},
                                                {-12, -5},
                                                {-9, -9},
                                                {-5, -12}}};

// The highest point in each square of a grid, highest first.
std::vector<glm::ivec3> find_summits(const Landscape& land) {
    constexpr int kReach = 1536, kSquare = 128, kSamples = 4, kStride = kSquare / kSamples;
    std::vector<glm::ivec3> summits;
    for (int z = -kReach; z < kReach; z += kSquare) {
        for (int x = -kReach; x < kReach; x += kSquare) {
            glm::ivec3 best(0);
            for (int i = 0; i < kSamples * kSamples; ++i) {
                const glm::ivec2 at(x + i % kSamples * kStride, z + i / kSamples * kStride);
                if (const int height = land.height(at); height > best.y) best = {at.x, height, at.y};
            }
            summits.push_back(best);
        }
    }
    std::ranges::stable_sort(summits, [](glm::ivec3 a, glm::ivec3 b) { return a.y > b.y; });
    summits.resize(kSummitCount);
    return summits;
}

// Samples the land in view as a fan: a wooded shore at the eye's feet, water beyond, and a mountain that
// stands clear of the picture's top and sides.
double charm(const Landscape& land, glm::ivec2 from, glm::ivec2 ahead) {
    const glm::ivec2 aside(-ahead.y, ahead.x);
    double shore = 0, near_woods = 0, far_woods = 0, water = 0, clutter = 0, skyline = 0, flanks = 0;
    for (const int steps : {2, 3, 5, 7, 10, 13, 16}) {
        for (int side = -2; side <= 2; ++side) {
            const glm::ivec2 at = from + ahead * steps + aside * (side * steps) * 2 / 5;
            const int height = land.height(at);
            const bool central = std::abs(side) < 2;
            if (height > kSeaLevel && steps <= 3) {
                ++shore;
                (central ? clutter : near_woods) += land.woodedness(at, height);
            } else if (height > kSeaLevel && steps <= 10) {
                far_woods += land.woodedness(at, height);
            } else if (height < kSeaLevel - 1 && steps >= 3 && steps <= 7) {
                water += central ? 1 : 0.4;
            }
            if (steps <= 5) clutter += 0.12 * std::max(0, height - kSeaLevel - 6);
            double& slope = central ? skyline : flanks;
            slope = std::max(slope, (height - kEyeLevel) / (13.0 * steps));
        }
    }
    const double harshness =
        std::abs(land.climate(from + ahead * 2)) + std::abs(land.climate(from + ahead * 8));
    const double sunlit = -(ahead.x + ahead.y) / 18.0;  // The morning sun is in the south-east.
    return 24 * std::min(shore, 5.0) + 14 * std::min(near_woods, 2.0) + 6 * std::min(far_woods, 6.0) +
           26 * std::min(water, 4.0) - 16 * clutter - 600 * std::abs(skyline - 0.33) -
           120 * std::max(flanks - 0.12, 0.0) - 90 * std::max(harshness - 0.3, 0.0) + 12 * sunlit;
}

}  // namespace

Pose find_scenic_view(const Landscape& land) {
    Pose best{{0.5, kTerrainHeight, 0.5}};
    double best_charm = std::numeric_limits<double>::lowest();
    for (const glm::ivec3 summit : find_summits(land)) {
        for (std::size_t heading = 0; heading < kHeadings.size(); ++heading) {
            for (const int steps : {11, 13}) {
                const glm::ivec2 from = glm::ivec2(summit.x, summit.z) - kHeadings[heading] * steps;
                if (land.height(from) > kSeaLevel + 5) continue;  // A tree could stand in the way.
                const double score = charm(land, from, kHeadings[heading]);
                if (score <= best_charm) continue;
                best_charm = score;
                best = {{from.x + 0.5, kEyeLevel, from.y + 0.5}, 22.5 * static_cast<double>(heading)};
            }
        }
    }
    return best;
}

}  // namespace voxatlas::detail
