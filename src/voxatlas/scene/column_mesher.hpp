#pragma once

#include <functional>
#include <memory>

#include "voxatlas/mesh/coarse_lighter.hpp"
#include "voxatlas/mesh/lighter.hpp"
#include "voxatlas/scene/chunk_mesh.hpp"

namespace voxatlas {

/// Loads, meshes and lights columns at any level of detail. Keep one for each thread.
class ColumnMesher {
public:
    ColumnMesher(const MesherOptions& options, bool light);

    /// `go_on` is as CoarseColumn takes it, and may itself mesh other columns.
    [[nodiscard]] ColumnMesh mesh(World& world, LodKey key, const std::function<bool()>& go_on = {});

    /// After an edit, at full detail: the chunks that it `reaches`, and those whose rooms are not as
    /// `before`.
    [[nodiscard]] ColumnMesh mesh_again(World& world, ColumnKey key, const AirRegions* before,
                                        const std::function<bool(int chunk_y)>& reaches);

private:
    [[nodiscard]] ColumnMesh mesh_coarsely(World& world, LodKey key, const std::function<bool()>& go_on);

    std::unique_ptr<Mesher> mesher_, coarse_mesher_;
    std::unique_ptr<Lighter> lighter_;
    CoarseLighter coarse_lighter_;
};

}  // namespace voxatlas
