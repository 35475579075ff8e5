#pragma once

#include <functional>

#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// Meshes every chunk of a bounded world on `threads` workers (0 is one for each core). Calls `take` on the
/// worker that made the mesh, with that worker's number.
void mesh_whole_world(World& world, const MesherOptions& options, int threads,
                      const std::function<void(ChunkKey key, const MeshView& mesh, int worker)>& take,
                      const Progress& progress = {});

}  // namespace voxatlas
