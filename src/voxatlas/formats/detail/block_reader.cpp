#include "voxatlas/formats/detail/block_reader.hpp"

#include <fmt/format.h>

#include <cstdint>

#include "voxatlas/blocks/upgrade.hpp"
#include "voxatlas/core/error.hpp"

namespace voxatlas::detail {

BlockId BlockReader::intern(std::string_view state) const {
    try {
        return blocks_->intern(state);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file_, error.what()));
    }
}

BlockId BlockReader::read(const std::string& state, std::optional<int> data_version) const {
    const std::scoped_lock lock(mutex_);
    std::unordered_map<std::string, BlockId>& known = upgraded_[data_version];
    if (const auto found = known.find(state); found != known.end()) return found->second;
    const BlockId block = intern(upgrade_state(BlockState::parse(state), data_version).text());
    known.emplace(state, block);
    return block;
}

std::vector<BlockId> BlockReader::read_palette(const nbt::Fields& owner, const nbt::List& palette,
                                               std::optional<int> data_version) const {
    std::vector<BlockId> blocks;
    blocks.reserve(palette.size());
    for (const nbt::Tag& entry : palette) blocks.push_back(read(nbt::state_of(owner, entry), data_version));
    return blocks;
}

std::optional<int> as_data_version(std::optional<std::int64_t> number) {
    const std::int64_t version = number.value_or(0);
    return version > 0 && version <= INT32_MAX ? std::optional(static_cast<int>(version)) : std::nullopt;
}

std::optional<int> data_version_in(const nbt::Compound& tags, std::string_view name) {
    return as_data_version(tags.find_integer(name));
}

}  // namespace voxatlas::detail
