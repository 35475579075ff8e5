#pragma once

#include <array>
#include <optional>

#include "voxatlas/world/chunk_source.hpp"
#include "voxatlas/world/lod.hpp"

namespace voxatlas {

/// Solid ground in one column, which hides what lies behind it.
struct Occluders {
    static constexpr int kPatchCells = 4;
    static constexpr int kPatchesAcross = kChunkSide / kPatchCells;

    /// A run of layers that are opaque all over one patch, in blocks. Empty if there is none.
    struct Slab {
        int bottom = 0;
        int top = 0;
    };

    std::array<Slab, kPatchesAcross * kPatchesAcross>
        slabs;  ///< The highest thick one of each patch, by z and x.
};

/// The height under which nothing in a column can be seen from straight above. Nothing if it has a hole.
[[nodiscard]] std::optional<int> floor_from_above(const Occluders& occluders);

[[nodiscard]] Occluders find_occluders(const ChunkColumn& column, int level);

}  // namespace voxatlas
