#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/block_table.hpp"

namespace voxatlas {

/// One item that a build takes.
struct MaterialRow {
    std::string item;  ///< With its namespace: "minecraft:torch".
    std::uint64_t count = 0;
    int stack_size = 64;
    std::vector<BlockId> blocks;  ///< Those of the build that it places.

    /// "3 x 64 + 12", with `times` for the " x ". Empty if it is less than a stack, or does not stack.
    [[nodiscard]] std::string in_stacks(std::string_view times = " x ") const;
    /// How many slots of a chest it fills.
    [[nodiscard]] std::uint64_t slots() const { return (count + stack_size - 1) / stack_size; }
};

/// The items that a build takes, the most needed first. `counts` are by id, as a Census has them.
///
///     const auto materials = list_materials(source.blocks(), take_census(source).counts);
[[nodiscard]] std::vector<MaterialRow> list_materials(const BlockTable& blocks,
                                                      std::span<const std::uint64_t> counts);

/// "Oak stairs" for "minecraft:oak_stairs", and "Colour 7" for "vox:7".
[[nodiscard]] std::string display_name(std::string_view name);

/// A header, and then a line for each item, as RFC 4180 has them. It is in UTF-8, with the byte-order mark
/// that Excel needs. A name that a spreadsheet would take for a formula gets an apostrophe in front.
[[nodiscard]] std::string materials_csv(std::span<const MaterialRow> materials);

}  // namespace voxatlas
