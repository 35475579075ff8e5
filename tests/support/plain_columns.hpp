#pragma once

#include <string>

#include "voxatlas/scene/chunk_mesh.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas::test {

// Each returns the first difference in words, or "" if there is none.

/// Compares a column's AirRegions with a cell-by-cell flood. The column is a few chunks high.
[[nodiscard]] std::string difference_from_plain_regions(const ChunkColumn& column);

/// Checks each quad's group and each chunk's box against their definitions, face by face.
[[nodiscard]] std::string difference_from_plain_layout(const ColumnMesh& mesh,
                                                       const Surroundings& surroundings);

}  // namespace voxatlas::test
