#pragma once

#include <optional>

#include "voxatlas/formats/nbt.hpp"

/// A file states one data version for all that it holds, and the game upgrades nothing from before that.
/// These bring older data up to version `to`, which is of 1.13 or later: ids, the text of signs, the kinds
/// and counts of items, and the mobs of spawners. All other tags stay as they are. With no `from`, only what
/// is plainly in an old form is changed.
namespace voxatlas::detail {

void upgrade_block_entity(nbt::Compound& data, std::optional<int> from, int to);
void upgrade_entity(nbt::Compound& data, std::optional<int> from, int to);

}  // namespace voxatlas::detail
