#include "voxatlas/blocks/block_table.hpp"

#include <utility>

#include <fmt/format.h>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas {

BlockTable::BlockTable(BlockTableOptions options)
    : options_(std::move(options)), blocks_(limits::kBlockStates + 1) {
    blocks_[kAir] = std::make_unique<Block>(Block{.state = "minecraft:air"});
    for (const std::string& state : options_.first_states) intern(state);
}

BlockTable::BlockTable(const BlockTable& origin, std::shared_ptr<const BlockRegistry> registry)
    : BlockTable({.registry = std::move(registry), .all_cubes = origin.options_.all_cubes}) {
    origin_ = &origin;
}

Block BlockTable::resolve(std::string_view state) const {
    Block block = registry()->resolve(state);
    if (options_.all_cubes) {
        block.fill = Fill::opaque;
        block.shape = nullptr;
        block.water = nullptr;
        block.fluid = Fluid::none;
    }
    return block;
}

void BlockTable::catch_up() const {
    const std::scoped_lock lock(mutex_);
    while (size_ < origin_->size()) append(resolve((*origin_)[size_].state));
}

BlockId BlockTable::intern(std::string_view state) const {
    const std::scoped_lock lock(mutex_);
    if (const auto found = ids_.find(std::string(state)); found != ids_.end()) return found->second;

    Block block = resolve(state);
    if (block.type.empty() && block.tile_number == 0) return kAir;
    const BlockId id = append(std::move(block));
    ids_.emplace(state, id);
    return id;
}

std::optional<BlockId> BlockTable::find(std::string_view state) const {
    const std::scoped_lock lock(mutex_);
    const auto found = ids_.find(std::string(state));
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

BlockId BlockTable::add(Block block) {
    const std::scoped_lock lock(mutex_);
    return append(std::move(block));
}

BlockId BlockTable::append(Block block) const {
    if (size_ == blocks_.size()) throw Error(fmt::format("more than {} block states", limits::kBlockStates));
    blocks_[size_] = std::make_unique<Block>(std::move(block));
    return static_cast<BlockId>(size_++);
}

}  // namespace voxatlas
