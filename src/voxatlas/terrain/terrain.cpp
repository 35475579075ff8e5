#include "voxatlas/terrain/terrain.hpp"

#include <algorithm>
#include <array>

#include "voxatlas/terrain/detail/coarse_terrain.hpp"
#include "voxatlas/terrain/detail/column_generator.hpp"
#include "voxatlas/terrain/detail/scenic_view.hpp"

namespace voxatlas {

Terrain::Terrain(std::uint64_t seed, const BlockTableOptions& options)
    : blocks_(options), parameters_(std::make_unique<detail::TerrainParameters>(seed, blocks_)) {}

Terrain::~Terrain() = default;

ChunkColumn Terrain::load(ColumnKey key) const {
    if (intersection(box_of(key), kWholeWorld).empty()) return {};
    return detail::generate_column(*parameters_, blocks_, key);
}

void Terrain::downsample(CoarseColumn& coarse) const {
    if (!intersection(box_of(coarse.key()), kWholeWorld).empty())
        detail::fill_coarse_terrain(*parameters_, coarse);
}

int Terrain::skyline(const Box& area) const {
    constexpr int kAcross = 4;
    constexpr int kTreeHeight = 8;
    std::array<glm::ivec2, kAcross * kAcross> places{};
    for (int i = 0; i < std::ssize(places); ++i) {
        const glm::ivec3 place =
            area.min + area.size() / (2 * kAcross) * (2 * glm::ivec3(i % kAcross, 0, i / kAcross) + 1);
        places[i] = {place.x, place.z};
    }
    std::array<int, places.size()> heights{};
    parameters_->landscape.heights(places, heights);
    return std::max(std::ranges::max(heights) + kTreeHeight, detail::kSeaLevel);
}

float Terrain::climate(glm::ivec2 place) const { return parameters_->landscape.climate(place); }

std::optional<Pose> Terrain::first_view() const {
    Pose view = detail::find_scenic_view(parameters_->landscape);
    view.pitch = kLandscapePitch;
    return view;
}

Box Terrain::sample_box() { return {{-128, 0, -128}, {128, detail::kTerrainHeight, 128}}; }

Box Terrain::whole_box() {
    return {{kWholeWorld.min.x, 0, kWholeWorld.min.z},
            {kWholeWorld.max.x, detail::kTerrainHeight, kWholeWorld.max.z}};
}

}  // namespace voxatlas
