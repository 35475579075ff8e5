#pragma once

#include <mutex>
#include <unordered_map>

#include "voxatlas/world/world.hpp"

namespace voxatlas::detail {

/// What the edits of one chunk have changed.
struct ChunkChange {
    Box cells;                   ///< Round the edited blocks, and the cells whose direct light they change.
    bool starts_column = false;  ///< Its column was empty before.
};
using ChunkChanges = std::unordered_map<ChunkKey, ChunkChange, KeyHash>;

/// Gathers a world's edits, from any thread, until a scene's next update.
class EditQueue {
public:
    /// Without `light`, only the edited blocks themselves count as changed.
    EditQueue(World& world, bool light);

    /// Those since the last call.
    [[nodiscard]] ChunkChanges take();

private:
    void note(const BlockEdit& edit);

    bool light_;
    std::mutex mutex_;
    ChunkChanges changes_;
    EditListener listener_;  // Last, so that it ends before what it writes to.
};

}  // namespace voxatlas::detail
