#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "voxatlas/blocks/block.hpp"

namespace voxatlas::detail {

/// Gives a block state its id in the world being read.
using InternState = std::function<BlockId(std::string_view state)>;

inline constexpr int kLegacyIds = 4096;

/// Today's state for an id and a data value (0 to 15) of Minecraft 1.12, or "legacy:ID[data=N]".
[[nodiscard]] std::string legacy_state(int id, int data);

/// Turns the numeric blocks of one schematic or chunk into block ids.
class LegacyDecoder {
public:
    explicit LegacyDecoder(InternState intern);

    /// Says that this file uses `id` for the block that 1.12, or a mod, calls `name`. Call before decode().
    void assign(int id, std::string_view name);

    /// `column` is any number that the cells above one another share. Give the lower ones first: the upper
    /// half of a tall plant takes its kind from the half below.
    [[nodiscard]] BlockId decode(int id, int data, std::size_t column);

private:
    InternState intern_;
    std::vector<int> usual_ids_;  // By the file's id.
    std::unordered_map<int, std::string> mod_names_;
    std::vector<std::optional<BlockId>> decoded_;  // By id and data value.
    std::unordered_map<std::size_t, int> plant_kinds_;
};

}  // namespace voxatlas::detail
