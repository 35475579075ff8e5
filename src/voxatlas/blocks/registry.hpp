#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/block.hpp"

namespace voxatlas {

struct BlockType {
    Fill fill = Fill::opaque;
};

/// Says what a block is. Its data is `assets/blocks.toml`. Immutable, so safe on any thread.
class BlockRegistry {
public:
    [[nodiscard]] static const BlockRegistry& builtin();

    /// Never fails: a name that it does not know gets a stand-in.
    [[nodiscard]] Block resolve(std::string_view state) const;

    [[nodiscard]] const std::map<std::string, BlockType, std::less<>>& types() const { return types_; }

    [[nodiscard]] bool is_always_opaque(const std::string& type) const {
        return types_.at(type).fill == Fill::opaque;
    }

    /// A state for each block that looks unlike the others, with related ones together.
    [[nodiscard]] const std::vector<std::string>& catalogue() const { return catalogue_; }

private:
    BlockRegistry();

    std::map<std::string, BlockType, std::less<>> types_;
    std::map<std::string, std::string, std::less<>> state_types_;
    std::vector<std::string> catalogue_;
};

/// The state of colour `index` (1 to 255) in a .vox file.
[[nodiscard]] std::string vox_colour_state(int index);

}  // namespace voxatlas
