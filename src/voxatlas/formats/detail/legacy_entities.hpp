#pragma once

#include <vector>

#include "voxatlas/formats/world_file.hpp"

namespace voxatlas::detail {

/// The entries of `list` that have "x", "y" and "z", as chunks and MCEdit schematics keep them.
[[nodiscard]] std::vector<BlockEntity> block_entities_in(const nbt::List* list);

/// The entries of `list` that have a "Pos".
[[nodiscard]] std::vector<Entity> entities_in(const nbt::List* list);

/// Follows a build whose `origin` was moved to (0, 0, 0).
void move_entities_with_build(WorldFile& world, glm::ivec3 origin);

}  // namespace voxatlas::detail
