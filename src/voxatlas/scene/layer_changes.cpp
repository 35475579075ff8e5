#include "voxatlas/scene/layer_changes.hpp"

#include <algorithm>

#include "voxatlas/scene/column_mesher.hpp"

namespace voxatlas {

LayerChanges::LayerChanges(LayerRange before, LayerRange after, bool light)
    : kept_(intersection(before, after)), light_(light) {
    if (kept_.empty()) {
        toggled_ = {before, after};
        return;
    }
    toggled_ = {{std::min(before.low, after.low), kept_.low - 1},
                {kept_.high + 1, std::max(before.high, after.high)}};
    std::erase_if(toggled_, [](LayerRange layers) { return layers.empty(); });
}

// The layers in which blocks come or go, down to the lowest that they shade. Empty if there are none.
LayerRange LayerChanges::changed_cells(const ChunkColumn& column, LayerRange toggled) const {
    LayerRange changed{.low = toggled.high + 1, .high = toggled.low - 1};
    BitSlice shadow{};  // Of the toggled blocks, where no kept block has stopped it yet.
    for (auto entry = column.rbegin(); entry != column.rend(); ++entry) {
        const LayerRange layers = LayerRange::of_chunk(entry->first);
        for (int y = layers.high; y >= layers.low; --y) {
            const BitSlice& shade = entry->second->shade()[y - layers.low];
            if (toggled.contains(y)) {
                changed = {y, std::max(changed.high, y)};
                for (int z = 0; light_ && z < kChunkSide; ++z) shadow[z] |= shade[z];
            } else if (y < toggled.low) {
                if (shadow == BitSlice{}) return changed;
                changed.low = y;
                for (int z = 0; kept_.contains(y) && z < kChunkSide; ++z) shadow[z] &= ~shade[z];
            }
        }
    }
    if (shadow != BitSlice{}) changed.low = kWholeWorld.min.y;
    return changed;
}

bool LayerChanges::reach(const Surroundings& uncut, int chunk_y) const {
    const int margin = reach_of_a_change(light_);
    const LayerRange chunk = LayerRange::of_chunk(chunk_y);
    const LayerRange near_chunk{chunk.low - margin, chunk.high + margin};
    for (const LayerRange toggled : toggled_) {
        if (near_chunk.low > toggled.high) continue;
        for (const ColumnKey offset : kColumnsRound) {
            if (!intersection(changed_cells(uncut.column(offset), toggled), near_chunk).empty()) return true;
        }
    }
    return false;
}

}  // namespace voxatlas
