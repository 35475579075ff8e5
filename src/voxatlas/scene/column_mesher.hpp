#pragma once

#include <functional>
#include <memory>

#include "voxatlas/mesh/coarse_lighter.hpp"
#include "voxatlas/mesh/lighter.hpp"
#include "voxatlas/scene/chunk_mesh.hpp"
#include "voxatlas/world/coarse_column.hpp"

namespace voxatlas {

/// Loads, meshes and lights columns at any level of detail. Keep one for each thread.
class ColumnMesher {
public:
    ColumnMesher(const MesherOptions& options, bool light);

    /// At full detail.
    [[nodiscard]] ColumnMesh mesh(World& world, ColumnKey key);

    /// The same after an edit, but only the chunks that it `reaches`,
    /// and those whose air regions differ from `before`.
    [[nodiscard]] ColumnMesh remesh(World& world, ColumnKey key, const AirRegions* before,
                                    const std::function<bool(int chunk_y)>& reaches);

    /// `coarse` is finished, and was made from `source`.
    [[nodiscard]] ColumnMesh mesh_coarse(const ChunkSource& source, const CoarseColumn& coarse);

private:
    std::unique_ptr<Mesher> mesher_;
    std::unique_ptr<Mesher> coarse_mesher_;
    std::unique_ptr<Lighter> lighter_;
    CoarseLighter coarse_lighter_;
};

}  // namespace voxatlas
