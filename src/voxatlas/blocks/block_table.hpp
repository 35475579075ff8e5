#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "voxatlas/blocks/registry.hpp"

namespace voxatlas {

struct BlockTableOptions {
    /// Says what each state is. It may be null for a table that is only given blocks through add().
    std::shared_ptr<const BlockRegistry> registry = make_builtin_registry();
    bool all_cubes = false;                 ///< Take every block but air as an opaque cube.
    std::vector<std::string> first_states;  ///< They take the ids from 1 on.
};

/// The block states that one world's ids stand for. Append-only, and safe across threads: an id, once
/// handed out, can be read without a lock.
class BlockTable {
public:
    explicit BlockTable(BlockTableOptions options = {});

    /// A table with the ids of `origin`, those that it gets later too, but with what `registry` makes of
    /// their states. `origin` must outlive it. Nothing may be added to it.
    BlockTable(const BlockTable& origin, std::shared_ptr<const BlockRegistry> registry);

    /// The id of `state`, added if it is new, which changes nothing that a reader has seen. All air is kAir.
    /// @throws Error past limits::kBlockStates.
    BlockId intern(std::string_view state) const;

    /// Nothing unless intern() has been given just that text. Air is never found.
    [[nodiscard]] std::optional<BlockId> find(std::string_view state) const;

    /// A block that the registry has no say in, and that intern() will not find.
    /// @throws Error as intern() does.
    BlockId add(Block block);

    [[nodiscard]] const std::shared_ptr<const BlockRegistry>& registry() const { return options_.registry; }
    const Block& operator[](BlockId id) const {
        if (origin_ != nullptr && id >= size_) catch_up();
        return *blocks_[id];
    }
    [[nodiscard]] std::size_t size() const { return origin_ != nullptr ? origin_->size() : size_.load(); }

private:
    [[nodiscard]] Block resolve(std::string_view state) const;
    BlockId append(Block block) const;
    void catch_up() const;

    BlockTableOptions options_;
    const BlockTable* origin_ = nullptr;
    // Never resized, so that readers need no lock.
    mutable std::vector<std::unique_ptr<const Block>> blocks_;
    mutable std::atomic<std::size_t> size_ = 1;
    mutable std::mutex mutex_;
    mutable std::unordered_map<std::string, BlockId> ids_;
};

}  // namespace voxatlas
