#include "voxatlas/world/detail/scenic_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

namespace voxatlas::detail {
namespace {

constexpr int kEyeLevel = kSeaLevel + 19;
constexpr int kSummitCount = 40;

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
    double shore = 0, near_woods = 0, water = 0, clutter = 0, skyline = 0, flanks = 0;
    for (int side = -2; side <= 2; ++side) {
        for (const int steps : {2, 3, 5, 7, 10, 13, 16}) {
            const glm::ivec2 at = from + ahead * steps + aside * (side * steps) * 2 / 5;
            const int height = land.height(at);
            if (steps <= 3 && height > kSeaLevel) ++shore, near_woods += land.woodedness(at, height);
            if (steps >= 3 && steps <= 7 && height < kSeaLevel - 1) water += std::abs(side) < 2 ? 1 : 0.4;
            if (steps <= 5) clutter += std::max(0, height - kSeaLevel - 6);
            double& slope = std::abs(side) < 2 ? skyline : flanks;
            slope = std::max(slope, (height - kEyeLevel) / (13.0 * steps));
        }
    }
    const double mildness = -std::abs(land.climate(from + ahead * 4) + 0.05);
    const double sunlit = -(ahead.x + ahead.y) / 18.0;  // The morning sun is in the south-east.
    return 5 * std::min(shore, 6.0) - 10 * std::abs(near_woods - 2) + 14 * std::min(water, 5.0) -
           2 * clutter - 500 * std::abs(skyline - 0.33) - 150 * std::max(flanks - 0.1, 0.0) + 90 * mildness +
           14 * sunlit;
}

}  // namespace

Viewpoint find_scenic_view(const Landscape& land) {
    Viewpoint best{{0.5, kTerrainHeight, 0.5}};
    double best_charm = std::numeric_limits<double>::lowest();
    for (const glm::ivec3 summit : find_summits(land)) {
        for (std::size_t heading = 0; heading < kHeadings.size(); ++heading) {
            for (const int steps : {11, 13}) {
                const glm::ivec2 from = glm::ivec2(summit.x, summit.z) - kHeadings[heading] * steps;
                if (land.height(from) > kSeaLevel + 3) continue;  // A tree could stand in the way.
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
