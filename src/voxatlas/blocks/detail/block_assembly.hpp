#pragma once

#include "voxatlas/blocks/detail/block_names.hpp"

namespace voxatlas::detail {

/// Gives `block` all that follows from its definition, with the model that `models` has for it, if any.
void assemble_block(Block& block, const NameMatch& match, const ModelSource* models);

/// The same for a block that only a pack knows. `likeness` is a guess at what it is.
void assemble_foreign_block(Block& block, const BlockState& state, const BlockModel& model,
                            const NameMatch& likeness);

}  // namespace voxatlas::detail
