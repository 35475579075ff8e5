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

constexpr double kHeadingLength = 13;  // In blocks, roughly.
constexpr double kDegreesPerHeading = 22.5;

// Clockwise from north.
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
    constexpr int kReach = 1536;  // From the origin, in blocks.
    constexpr int kSquare = 128;
    constexpr int kSamples = 4;  // Along each side of a square.
    constexpr int kStride = kSquare / kSamples;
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

// Scores a view by sampling the land in a fan ahead. The best has a wooded shore in the foreground, water
// beyond it, and a mountain that stays clear of the picture's top and sides.
double view_score(const Landscape& land, glm::ivec2 from, glm::ivec2 ahead) {
    const glm::ivec2 aside(-ahead.y, ahead.x);
    double shore = 0;
    double near_woods = 0;
    double far_woods = 0;
    double water = 0;
    double obstruction = 0;   // Trees and high ground just in front of the eye.
    double skyline = 0;       // The steepest slope from the eye up to the land, in the middle of the picture.
    double side_skyline = 0;  // The same at its sides.
    for (const int steps : {2, 3, 5, 7, 10, 13, 16}) {
        for (int side = -2; side <= 2; ++side) {
            const glm::ivec2 at = from + ahead * steps + aside * (side * steps) * 2 / 5;
            const int height = land.height(at);
            const bool central = std::abs(side) < 2;
            if (height > kSeaLevel && steps <= 3) {
                ++shore;
                (central ? obstruction : near_woods) += land.tree_density(at, height);
            } else if (height > kSeaLevel && steps <= 10) {
                far_woods += land.tree_density(at, height);
            } else if (height < kSeaLevel - 1 && steps >= 3 && steps <= 7) {
                water += central ? 1 : 0.4;
            }
            if (steps <= 5) obstruction += 0.12 * std::max(0, height - kSeaLevel - 6);
            double& slope = central ? skyline : side_skyline;
            slope = std::max(slope, (height - kEyeLevel) / (kHeadingLength * steps));
        }
    }
    const double climate_extremity =
        std::abs(land.climate(from + ahead * 2)) + std::abs(land.climate(from + ahead * 8));
    const double sunlit = -(ahead.x + ahead.y) / 18.0;  // The morning sun is in the south-east.
    return 24 * std::min(shore, 5.0) + 14 * std::min(near_woods, 2.0) + 6 * std::min(far_woods, 6.0) +
           26 * std::min(water, 4.0) - 16 * obstruction - 600 * std::abs(skyline - 0.33) -
           120 * std::max(side_skyline - 0.12, 0.0) - 90 * std::max(climate_extremity - 0.3, 0.0) +
           12 * sunlit;
}

}  // namespace

Pose find_scenic_view(const Landscape& land) {
    Pose best{{0.5, kTerrainHeight, 0.5}};
    double best_score = std::numeric_limits<double>::lowest();
    for (const glm::ivec3 summit : find_summits(land)) {
        for (std::size_t heading = 0; heading < kHeadings.size(); ++heading) {
            for (const int steps : {11, 13}) {
                const glm::ivec2 from = glm::ivec2(summit.x, summit.z) - kHeadings[heading] * steps;
                if (land.height(from) > kSeaLevel + 5) continue;  // A tree could stand in the way.
                const double score = view_score(land, from, kHeadings[heading]);
                if (score <= best_score) continue;
                best_score = score;
                best = {{from.x + 0.5, kEyeLevel, from.y + 0.5},
                        kDegreesPerHeading * static_cast<double>(heading)};
            }
        }
    }
    return best;
}

}  // namespace voxatlas::detail
