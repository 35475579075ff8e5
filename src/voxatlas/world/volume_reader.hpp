#pragma once

#include "voxatlas/world/chunk.hpp"
#include "voxatlas/world/volume.hpp"

namespace voxatlas {

/// @throws Error if its size, the size of its ids or its address makes no sense.
void require_valid(const Volume& volume);

/// Copies the voxels that fall into a chunk, whose lowest cell is voxel `corner`. The other cells stay.
/// @throws Error if an id does not fit a BlockId.
void read_volume(const Volume& volume, glm::ivec3 corner, ChunkCells& cells);

/// The same with air in the other cells.
void read_volume_over_air(const Volume& volume, glm::ivec3 corner, ChunkCells& cells);

}  // namespace voxatlas
