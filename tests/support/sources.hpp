#pragma once

#include <array>
#include <atomic>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxatlas/world/build.hpp"

namespace voxatlas::test {

/// Block states by x, y and z.
using BlockList = std::map<std::array<int, 3>, std::string>;

/// Every block of a bounded source.
[[nodiscard]] BlockList list_blocks(const ChunkSource& source);

/// A finished build: boxes of one state each, the later over the earlier.
[[nodiscard]] std::shared_ptr<Build> build_of(std::initializer_list<std::pair<Box, std::string_view>> boxes,
                                              const std::vector<BlockEntity>& block_entities = {});

/// A finished build of these blocks.
[[nodiscard]] std::shared_ptr<Build> build_from(const BlockList& blocks);

/// The same blocks, `columns` away.
[[nodiscard]] std::shared_ptr<const ChunkSource> moved(std::shared_ptr<const ChunkSource> source,
                                                       ColumnKey columns);

/// An endless layer of stone, one chunk thick, that costs nothing to load.
class EndlessFloor : public ChunkSource {
public:
    [[nodiscard]] const BlockTable& blocks() const override { return blocks_; }
    [[nodiscard]] std::optional<Box> bounds() const override { return std::nullopt; }
    [[nodiscard]] ChunkColumn load(ColumnKey key) const override;

    [[nodiscard]] int loads() const { return loads_; }

private:
    BlockTable blocks_;
    BlockId stone_ = blocks_.intern("stone");
    mutable std::atomic<int> loads_ = 0;
};

}  // namespace voxatlas::test
