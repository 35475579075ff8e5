#pragma once

#include "voxatlas/world/detail/column_generator.hpp"
#include "voxatlas/world/sketch.hpp"

namespace voxatlas::detail {

void sketch_terrain(const TerrainRecipe& recipe, Sketch& sketch);

}  // namespace voxatlas::detail
