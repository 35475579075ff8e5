#include "voxatlas/scene/chunk_index.hpp"

#include <vector>

namespace voxatlas {

void ChunkIndex::set(const ColumnMesh& mesh) {
    portals_.reset();
    Column& column = columns_[mesh.key];
    chunk_count_ -= column.chunks.size();
    if (!mesh.regions) {
        columns_.erase(mesh.key);
        return;
    }
    column.regions = mesh.regions;
    column.occluders = mesh.occluders;
    for (const ChunkMesh& chunk : mesh.chunks) {
        column.chunks.erase(chunk.layout.y);
        column.cubes.erase(chunk.layout.y);
        if (chunk.bytes() == 0) continue;
        column.chunks.emplace(chunk.layout.y, chunk.layout);
        if (keeps_cubes_) column.cubes.emplace(chunk.layout.y, chunk.cubes);
    }
    chunk_count_ += column.chunks.size();
}

const PortalGraph& ChunkIndex::portals() const {
    if (portals_) return *portals_;
    std::vector<const AirRegions*> regions;
    regions.reserve(columns_.size());
    for (const auto& [key, column] : columns_) regions.push_back(column.regions.get());
    return portals_.emplace(regions);
}

}  // namespace voxatlas
