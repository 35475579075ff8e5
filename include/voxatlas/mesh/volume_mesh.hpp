#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "voxatlas/mesh/voxel_mesher.hpp"

namespace voxatlas {

struct VolumeMeshOptions {
    /// Left out: every id but 0 is an opaque cube, and id i shows the i-th tile of a 16 x 16 atlas.
    std::optional<BlockSet> blocks = std::nullopt;
    bool occlusion = true;  ///< Darken the colours of corners.
};

struct VolumeMesh {
    VertexBuffers buffers;
    /// The faces of pass p run from [p] up to [p + 1]. Each has four vertices and six indices.
    std::array<std::size_t, kPasses + 1> pass_starts{};
};

/// Every visible face of a whole array, with air all round it. Voxel (0, 0, 0) fills the first unit cube.
///
///     const VolumeMesh mesh = mesh_volume(Volume(ids.data(), {100, 60, 100}));
///
/// It runs on the calling thread, and any number may call it at once. For a world that changes, mesh chunk by
/// chunk with a VoxelMesher.
/// @throws Error if an id has no block, or there are more vertices than 32-bit indices reach.
[[nodiscard]] VolumeMesh mesh_volume(const Volume& volume, const VolumeMeshOptions& options = {});

}  // namespace voxatlas
