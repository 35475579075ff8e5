#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/formats/nbt.hpp"

namespace voxatlas::detail {

/// Gives the block states of Minecraft's files, of any version, their ids in one world. Safe on any thread.
class BlockReader {
public:
    /// Borrows `blocks`. `file` is the name that errors give.
    BlockReader(const BlockTable& blocks, std::string_view file) : blocks_(&blocks), file_(file) {}

    [[nodiscard]] const BlockTable& blocks() const { return *blocks_; }

    /// Of a state that is today's already.
    [[nodiscard]] BlockId intern(std::string_view state) const;
    /// Of a state as `data_version` has it.
    [[nodiscard]] BlockId read(const std::string& state, std::optional<int> data_version) const;
    /// `owner` names the file in errors.
    [[nodiscard]] std::vector<BlockId> read_palette(const nbt::Fields& owner, const nbt::List& palette,
                                                    std::optional<int> data_version) const;

private:
    const BlockTable* blocks_;
    std::string file_;
    // Each section of a save has a palette of its own, and an upgrade tries every rule.
    mutable std::mutex mutex_;
    mutable std::map<std::optional<int>, std::unordered_map<std::string, BlockId>> upgraded_;
};

/// `number`, if it can be a data version.
[[nodiscard]] std::optional<int> as_data_version(std::optional<std::int64_t> number);
/// A tag's value, if it can be a data version.
[[nodiscard]] std::optional<int> data_version_in(const nbt::Compound& tags,
                                                 std::string_view name = "DataVersion");

}  // namespace voxatlas::detail
