#include "voxatlas/scene/model_changes.hpp"

#include <algorithm>

#include "voxatlas/blocks/shape.hpp"

namespace voxatlas {
namespace {

bool stops_the_sun(const Block& block) { return block.fill == Fill::opaque || block.shades; }

// Whether the two cover and join their neighbours alike.
bool is_same_to_neighbours(const Block& a, const Block& b) {
    if (a.fill != b.fill || a.fluid != b.fluid || a.light != b.light || a.roof != b.roof) return false;
    if (a.fill != Fill::shape) return true;
    const auto same_sides = [](const ShapeForm& one, const ShapeForm& other) {
        return one.cover == other.cover && one.outline == other.outline;
    };
    return a.shape->joint == b.shape->joint && std::ranges::equal(a.shape->forms, b.shape->forms, same_sides);
}

}  // namespace

ModelChanges::ModelChanges(const BlockTable& before, const BlockTable& after) : changes_(after.size()) {
    if (&before == &after) return;
    for (std::size_t id = 0; id < changes_.size(); ++id) {
        const Block& old = before[id];
        const Block& now = after[id];
        if (meshes_alike(old, now)) continue;
        any_ = true;
        reach_far_ |=
            old.fill != now.fill || old.roof != now.roof || old.fluid != now.fluid || old.light != now.light;
        changes_[id] = stops_the_sun(old) != stops_the_sun(now) ? Change::shadow
                       : is_same_to_neighbours(old, now)        ? Change::own
                                                                : Change::near;
    }
}

ModelChanges::Change ModelChanges::greatest_in(const Chunk& chunk) const {
    Change greatest = Change::none;
    for (const BlockId id : chunk.palette()) {
        // A block that came later is in no mesh yet.
        if (id < changes_.size()) greatest = std::max(greatest, changes_[id]);
    }
    return greatest;
}

bool ModelChanges::reach(const Surroundings& surroundings, int chunk_y) const {
    for (const ColumnKey offset : kColumnsRound) {
        const ChunkColumn& column = surroundings.column(offset);
        for (auto it = column.lower_bound(chunk_y - 1); it != column.end(); ++it) {
            const bool is_own = offset == ColumnKey(0) && it->first == chunk_y;
            const Change least = is_own                     ? Change::own
                                 : it->first <= chunk_y + 1 ? Change::near
                                                            : Change::shadow;
            if (greatest_in(*it->second) >= least) return true;
        }
    }
    return false;
}

}  // namespace voxatlas
