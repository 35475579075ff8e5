#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "voxatlas/formats/detail/block_reader.hpp"

namespace voxatlas::detail {

/// Today's state for an id and a data value of Minecraft 1.12, or "legacy:ID[data=N]".
[[nodiscard]] std::string legacy_state(int id, int data);

/// Today's name for an item of Minecraft 1.12, whose `id` is a number or a name. Nothing if it has none such.
[[nodiscard]] std::optional<std::string> legacy_item_name(const nbt::Tag& id, int damage);

/// What the numeric ids of one file or save stand for. A game with mods numbers its blocks as it likes.
class LegacyIds {
public:
    /// Says that `id` is the block that 1.12, or a mod, calls `name`.
    void assign(std::int64_t id, std::string_view name);

    /// The id that the block has in a game with no mods. Nothing for a mod's.
    [[nodiscard]] std::optional<int> usual_id(int id) const;
    [[nodiscard]] std::string state_of(int id, int data) const;
    /// Differs between ids that stand for different blocks.
    [[nodiscard]] std::uint64_t digest() const;

private:
    std::unordered_map<int, int> usual_ids_;
    std::unordered_map<int, std::string> mod_names_;
};

/// Turns the numeric blocks of one schematic or chunk into block ids.
class LegacyDecoder {
public:
    /// Borrows both.
    LegacyDecoder(const BlockReader& reader, const LegacyIds& ids);

    /// `column` is any number that the cells above one another share. Give the lower ones first: the upper
    /// half of a tall plant takes its kind from the half below.
    [[nodiscard]] BlockId decode(int id, int data, std::size_t column);

private:
    struct Decoded {
        BlockId block;
        bool is_tall_plant;
    };

    [[nodiscard]] Decoded look_up(int id, int data);

    const BlockReader* reader_;
    const LegacyIds* ids_;
    // By id and data value: those that the game itself has, and the wider ones of mods.
    std::vector<std::optional<Decoded>> narrow_;
    std::unordered_map<std::int64_t, std::optional<Decoded>> wide_;
    std::unordered_map<std::size_t, int> plant_kinds_;
};

}  // namespace voxatlas::detail
