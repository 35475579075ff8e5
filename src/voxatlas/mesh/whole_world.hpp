#pragma once

#include <functional>

#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// Meshes every chunk of a world with an end, on `threads` workers (0 for one a core), and calls `take`
/// on those workers, with their number.
void mesh_whole_world(World& world, const MesherOptions& options, int threads,
                      const std::function<void(ChunkKey key, const MeshView& mesh, int worker)>& take);

}  // namespace voxatlas
