#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "voxatlas/scene/chunk_mesh.hpp"
#include "voxatlas/scene/portal_graph.hpp"

namespace voxatlas {

/// What culling knows of the meshes that a renderer holds. Use it from one thread.
class ChunkIndex {
public:
    /// With `keeps_cubes`, it has a copy of the cubes' quads, and views are culled quad by quad.
    explicit ChunkIndex(bool keeps_cubes = false) : keeps_cubes_(keeps_cubes) {}

    /// Adds, changes or removes one column.
    void set(const ColumnMesh& mesh);

    /// Lasts until the next set().
    [[nodiscard]] const PortalGraph& portals() const;
    /// The chunks that have quads, by y, in one of the columns of portals().
    [[nodiscard]] const std::map<int, ChunkLayout>& chunks_of(LodKey key) const {
        return columns_.at(key).chunks;
    }
    [[nodiscard]] const Occluders& occluders_of(LodKey key) const { return columns_.at(key).occluders; }
    [[nodiscard]] bool keeps_cubes() const { return keeps_cubes_; }
    [[nodiscard]] std::span<const Quad> cubes_of(LodKey key, int y) const {
        return columns_.at(key).cubes.at(y);
    }
    [[nodiscard]] std::size_t chunk_count() const { return chunk_count_; }

private:
    struct Column {
        std::shared_ptr<const AirRegions> regions;
        std::map<int, ChunkLayout> chunks;
        std::map<int, std::vector<Quad>> cubes;
        Occluders occluders;
    };

    bool keeps_cubes_;
    std::unordered_map<LodKey, Column, LodHash> columns_;
    std::size_t chunk_count_ = 0;
    mutable std::optional<PortalGraph> portals_;  // Made when asked for, since a frame brings many columns.
};

}  // namespace voxatlas
