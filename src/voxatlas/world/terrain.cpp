#include "voxatlas/world/terrain.hpp"

#include "voxatlas/world/detail/column_generator.hpp"
#include "voxatlas/world/detail/scenic_view.hpp"

namespace voxatlas {

Terrain::Terrain(std::uint64_t seed, BlockTableOptions options)
    : blocks_(options), recipe_(std::make_unique<detail::TerrainRecipe>(seed, blocks_)) {}

Terrain::~Terrain() = default;

ChunkColumn Terrain::load(ColumnKey key) const {
    if (intersection(box_of(key), kWholeWorld).empty()) return {};
    return detail::generate_column(*recipe_, blocks_, key);
}

float Terrain::climate(glm::ivec2 place) const { return recipe_->landscape.climate(place); }

Viewpoint Terrain::scenic_view() const { return detail::find_scenic_view(recipe_->landscape); }

Box Terrain::sample_box() { return {{-128, 0, -128}, {128, detail::kTerrainHeight, 128}}; }

Box Terrain::whole_box() {
    return {{kWholeWorld.min.x, 0, kWholeWorld.min.z},
            {kWholeWorld.max.x, detail::kTerrainHeight, kWholeWorld.max.z}};
}

}  // namespace voxatlas
