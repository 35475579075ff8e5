#pragma once

#include <span>

#include "voxatlas/scene/draw_list.hpp"
#include "voxatlas/scene/horizon_culler.hpp"

namespace voxatlas {

/// Takes out of `list` each cube's quad that faces away, is outside the view, or is behind the hills of
/// `columns`. `index` must keep its cubes.
///
/// Hills hide about half of the far quads in chunks that show. Finding them pays only where a CPU draws.
void cull_quads(const ChunkIndex& index, const CullView& view, std::span<const PlacedOccluders> columns,
                DrawList& list);

}  // namespace voxatlas
