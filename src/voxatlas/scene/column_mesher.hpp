#pragma once

#include <functional>
#include <memory>

#include "voxatlas/decals/decal_mesher.hpp"
#include "voxatlas/mesh/coarse_lighter.hpp"
#include "voxatlas/scene/chunk_mesh.hpp"
#include "voxatlas/scene/lod_plan.hpp"
#include "voxatlas/scene/top_faces.hpp"
#include "voxatlas/world/coarse_column.hpp"
#include "voxatlas/world/light.hpp"
#include "voxatlas/world/styled_world.hpp"

namespace voxatlas {

/// How many cells away a changed block can change a mesh.
constexpr int reach_of_a_change(bool light) {
    // A face reads the cells diagonally beside it, and stairs the cell past those.
    constexpr int kFaceReach = 3;
    return kFaceReach + (light ? kFullLight - 1 : 0);
}

/// Loads, meshes and lights columns at any level of detail. Keep one for each thread and world.
class ColumnMesher {
public:
    using Reaches = std::function<bool(const Surroundings&, int chunk_y)>;

    ColumnMesher(const MesherOptions& options, bool light);

    /// At full detail.
    [[nodiscard]] ColumnMesh mesh(StyledWorld& world, ColumnKey key, MeshScope scope = MeshScope::all);

    /// The same after a change, but only the chunks that it `reaches`,
    /// and those whose air regions differ from `before`.
    [[nodiscard]] ColumnMesh remesh(StyledWorld& world, ColumnKey key, const AirRegions* before,
                                    const Reaches& reaches, MeshScope scope = MeshScope::all);

    /// `coarse` is finished, and was made from `world`.
    [[nodiscard]] ColumnMesh mesh_coarse(const StyledWorld& world, const CoarseColumn& coarse);

private:
    Isa isa_;
    std::unique_ptr<Mesher> mesher_;
    std::unique_ptr<Mesher> coarse_mesher_;
    std::unique_ptr<LightField> light_;  // Null for no light.
    CoarseLighter coarse_lighter_;
    DecalMesher decals_;
    TopFaces top_faces_;
};

}  // namespace voxatlas
