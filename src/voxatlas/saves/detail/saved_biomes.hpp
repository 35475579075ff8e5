#pragma once

#include <map>
#include <utility>

#include "voxatlas/formats/nbt.hpp"
#include "voxatlas/world/biome_cells.hpp"

/// The biomes of a saved world that has no underlay to take them from.
namespace voxatlas::detail {

/// By the z and x of their columns.
using SavedBiomes = std::map<std::pair<int, int>, BiomeCells>;

[[nodiscard]] nbt::Compound biome_tags(const SavedBiomes& biomes);
/// @throws Error if the tags do not fit one another.
[[nodiscard]] SavedBiomes read_biome_tags(const nbt::Fields& tags);

}  // namespace voxatlas::detail
