#pragma once

#include <map>
#include <memory>
#include <optional>
#include <unordered_map>

#include "voxatlas/scene/chunk_mesh.hpp"
#include "voxatlas/scene/portal_graph.hpp"

namespace voxatlas {

/// What culling knows of the meshes that a renderer holds: everything but their quads.
/// Use it from one thread.
class ChunkIndex {
public:
    /// Adds, changes or removes one column.
    void set(const ColumnMesh& mesh);

    /// Lasts until the next set().
    [[nodiscard]] const PortalGraph& portals() const;
    /// The chunks that have quads, by y, in one of the columns of portals().
    [[nodiscard]] const std::map<int, ChunkLayout>& chunks_of(LodKey key) const {
        return columns_.at(key).chunks;
    }
    [[nodiscard]] const Occluders& occluders_of(LodKey key) const { return columns_.at(key).occluders; }
    [[nodiscard]] std::size_t chunk_count() const { return chunk_count_; }

private:
    struct Column {
        std::shared_ptr<const AirRegions> regions;
        std::map<int, ChunkLayout> chunks;
        Occluders occluders;
    };

    std::unordered_map<LodKey, Column, LodHash> columns_;
    std::size_t chunk_count_ = 0;
    mutable std::optional<PortalGraph> portals_;  // Made when asked for, since a frame brings many columns.
};

}  // namespace voxatlas
