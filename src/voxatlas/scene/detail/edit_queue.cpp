#include "voxatlas/scene/detail/edit_queue.hpp"

#include <utility>

#include "voxatlas/world/light.hpp"

namespace voxatlas::detail {

EditQueue::EditQueue(World& world, bool light)
    : light_(light), listener_(world, [this](const BlockEdit& edit) { note(edit); }) {}

void EditQueue::note(const BlockEdit& edit) {
    const Box cells = light_ ? light_origin_of_edit(edit.column, edit.cells) : edit.cells;
    const std::scoped_lock lock(mutex_);
    ChunkChange& change = changes_[chunk_of(edit.position)];
    change.cells = enclosure(change.cells, cells);
    change.starts_column |= edit.column_was_empty;
}

ChunkChanges EditQueue::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(changes_, {});
}

}  // namespace voxatlas::detail
