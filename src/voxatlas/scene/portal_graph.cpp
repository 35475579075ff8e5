#include "voxatlas/scene/portal_graph.hpp"

namespace voxatlas {
namespace {

bool quarter_touches(int quarter, Face side) {
    const bool in_upper_half = axis_of(side) == 0 ? quarter % 2 == 1 : quarter >= 2;
    return in_upper_half == (sign_of(side) > 0);
}

}  // namespace

PortalGraph::PortalGraph(std::span<const AirRegions* const> columns) {
    nodes_.reserve(columns.size());
    numbers_.reserve(columns.size());
    for (const AirRegions* regions : columns) {
        numbers_.emplace(regions->key, static_cast<int>(nodes_.size()));
        nodes_.push_back({regions});
    }
    for (Node& node : nodes_) {
        for (const Face side : kSides) node.sides[index_of(side)] = link(node.regions->key, side);
    }
}

std::optional<int> PortalGraph::covering(LodKey key) const {
    for (int level = key.level; level <= kCoarsestLevel; ++level) {
        if (const auto found = numbers_.find(key.at_level(level)); found != numbers_.end())
            return found->second;
    }
    return std::nullopt;
}

PortalGraph::Side PortalGraph::link(LodKey key, Face side) const {
    const LodKey next{key.column + ColumnKey(normal_of(side).x, normal_of(side).z), key.level};
    if (const std::optional<int> whole = covering(next))
        return {.neighbours = {*whole}, .unmatched = nodes_[*whole].regions->key != next};
    Side linked{.unmatched = true};
    linked.has_gap = !collect_finer(next, opposite(side), linked.neighbours);
    return linked;
}

// The columns inside `key` along its side `toward`. Returns whether they line all of it.
bool PortalGraph::collect_finer(LodKey key, Face toward, std::vector<int>& found) const {
    if (key.level == 0) return false;
    bool whole = true;
    for (int quarter = 0; quarter < 4; ++quarter) {
        if (!quarter_touches(quarter, toward)) continue;
        if (const auto column = numbers_.find(key.quarter(quarter)); column != numbers_.end()) {
            found.push_back(column->second);
        } else {
            whole &= collect_finer(key.quarter(quarter), toward, found);
        }
    }
    return whole;
}

}  // namespace voxatlas
