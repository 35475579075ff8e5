#pragma once

#include "voxatlas/terrain/detail/column_generator.hpp"
#include "voxatlas/world/coarse_column.hpp"

namespace voxatlas::detail {

void fill_coarse_terrain(const TerrainParameters& parameters, CoarseColumn& coarse);

}  // namespace voxatlas::detail
