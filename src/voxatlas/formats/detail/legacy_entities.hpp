#pragma once

#include <optional>
#include <vector>

#include "voxatlas/formats/detail/block_reader.hpp"
#include "voxatlas/formats/world_file.hpp"

namespace voxatlas::detail {

/// The entries of `list` that have "x", "y" and "z", as chunks and MCEdit schematics keep them.
[[nodiscard]] std::vector<BlockEntity> block_entities_in(const nbt::List* list, int data_version);

/// The entries of `list` that have a "Pos".
[[nodiscard]] std::vector<Entity> entities_in(const nbt::List* list, int data_version);

/// Before 1.13, block entities held the colours of beds and banners, the kinds of skulls, the plants in pots
/// and the pitch of note blocks. Gives `block` with whatever of that is in `data`.
[[nodiscard]] BlockId with_legacy_block_entity(BlockId block, const nbt::Compound& data,
                                               const BlockReader& reader);

/// Whether it is that of a flower pot or a note block, which have had none since 1.13.
[[nodiscard]] bool is_obsolete_block_entity(const nbt::Compound& data);

}  // namespace voxatlas::detail
