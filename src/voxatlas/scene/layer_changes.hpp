#pragma once

#include <vector>

#include "voxatlas/world/layer_range.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// Which chunks mesh differently when a view shows one range of layers in place of another.
class LayerChanges {
public:
    /// Without `light`, only faces count.
    LayerChanges(LayerRange before, LayerRange after, bool light);

    /// Whether they change the faces or the light of a chunk in the centre column. `uncut` has every layer.
    [[nodiscard]] bool reach(const Surroundings& uncut, int chunk_y) const;

private:
    [[nodiscard]] LayerRange changed_cells(const ChunkColumn& column, LayerRange toggled) const;

    LayerRange kept_;                  // Shown both before and after.
    std::vector<LayerRange> toggled_;  // Shown in only one of the two.
    bool light_;
};

}  // namespace voxatlas
