#pragma once

#include <array>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "voxatlas/scene/air_regions.hpp"

namespace voxatlas {

/// Which columns of a view lie beside which, at any mix of levels of detail.
class PortalGraph {
public:
    struct Side {
        std::vector<int> neighbours;  ///< Their numbers in nodes().
        bool has_gap = false;         ///< No column lies along some of it.
        bool unmatched = false;       ///< What lies there is missing, or of another level.
    };
    struct Node {
        const AirRegions* regions;
        std::array<Side, 6> sides;  ///< By Face.
    };

    /// The columns must outlive it.
    explicit PortalGraph(std::span<const AirRegions* const> columns);

    /// In the order that they were given in.
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    /// The number of the column that is `key`, or that covers it.
    [[nodiscard]] std::optional<int> covering(LodKey key) const;

private:
    [[nodiscard]] Side link(LodKey key, Face side) const;
    bool collect_finer(LodKey key, Face toward, std::vector<int>& found) const;

    std::vector<Node> nodes_;
    std::unordered_map<LodKey, int, LodHash> numbers_;
};

}  // namespace voxatlas
