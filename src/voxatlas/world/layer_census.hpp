#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "voxatlas/world/chunk_source.hpp"
#include "voxatlas/world/layer_range.hpp"

namespace voxatlas {

/// The blocks of a bounded source, counted layer by layer. Any range of layers is then a short sum.
class LayerCensus {
public:
    explicit LayerCensus(const ChunkSource& source, int threads = 0, const Progress& progress = {});

    /// By id, as Census::counts.
    [[nodiscard]] std::vector<std::uint64_t> counts_in(LayerRange layers) const;

private:
    using LayerCounts = std::map<BlockId, std::uint64_t>;

    std::map<int, LayerCounts> layers_;  // By y.
    std::size_t ids_ = 0;
};

}  // namespace voxatlas
