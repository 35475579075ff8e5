#include "voxatlas/world/terrain.hpp"

#include <algorithm>
#include <array>

#include "voxatlas/world/detail/column_generator.hpp"

namespace voxatlas {
namespace {

using detail::kSeaLevel;

// Clockwise from north, each about 10 blocks long.
constexpr std::array<glm::ivec2, 8> kHeadings{
    {{0, -10}, {7, -7}, {10, 0}, {7, 7}, {0, 10}, {-7, 7}, {-10, 0}, {-7, -7}}};

double charm(const detail::Landscape& land, glm::ivec2 from, glm::ivec2 ahead) {
    const glm::ivec2 aside(-ahead.y, ahead.x);
    double water = 0, woods = 0, obstruction = 0;
    int peak = 0;
    for (const int side : {-1, 0, 1}) {
        for (const int steps : {4, 7, 10}) {
            const glm::ivec2 at = from + ahead * steps + aside * (side * steps / 2);
            const int height = land.height(at);
            water += height < kSeaLevel ? 1 : 0;
            woods += height > kSeaLevel + 1 ? land.woodedness(at) : 0;
            obstruction += std::max(0, height - kSeaLevel - 22);
        }
        peak += std::min(land.height(from + ahead * 17 + aside * (side * 6)), kSeaLevel + 80) - kSeaLevel;
    }
    return 25 * std::min(water, 3.0) + 25 * std::min(woods, 3.0) + peak - 1.5 * obstruction;
}

}  // namespace

Terrain::Terrain(std::uint64_t seed, BlockTableOptions options)
    : blocks_(options), recipe_(std::make_unique<detail::TerrainRecipe>(seed, blocks_)) {}

Terrain::~Terrain() = default;

ChunkColumn Terrain::load(ColumnKey key) const {
    if (intersection(box_of(key), kWholeWorld).empty()) return {};
    return detail::generate_column(*recipe_, blocks_, key);
}

Viewpoint Terrain::scenic_view() const {
    constexpr int kReach = 960, kStride = 64, kAboveGround = 42;
    const detail::Landscape& land = recipe_->landscape;
    Viewpoint best{{0.5, detail::kTerrainHeight, 0.5}};
    double best_charm = -1e9;
    for (int z = -kReach; z <= kReach; z += kStride) {
        for (int x = -kReach; x <= kReach; x += kStride) {
            const int ground = std::max(land.height({x, z}), kSeaLevel);
            for (std::size_t heading = 0; ground < kSeaLevel + 10 && heading < kHeadings.size(); ++heading) {
                const double score = charm(land, {x, z}, kHeadings[heading]);
                if (score <= best_charm) continue;
                best_charm = score;
                best = {{x + 0.5, ground + kAboveGround, z + 0.5}, 45.0 * static_cast<double>(heading)};
            }
        }
    }
    return best;
}

Box Terrain::sample_box() { return {{-128, 0, -128}, {128, detail::kTerrainHeight, 128}}; }

Box Terrain::whole_box() {
    return {{kWholeWorld.min.x, 0, kWholeWorld.min.z},
            {kWholeWorld.max.x, detail::kTerrainHeight, kWholeWorld.max.z}};
}

}  // namespace voxatlas
