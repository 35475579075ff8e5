#include "voxatlas/world/material_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "voxatlas/blocks/items.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas {
namespace {

// Names come from files, so they may hold anything.
std::string csv_text_cell(std::string_view name) {
    constexpr std::string_view kFormulaStarts = "=+-@";
    // Where a list is parted by semicolons or tabs, a spreadsheet starts a cell after each, quoted or not.
    constexpr std::string_view kCellEnds = ",;\t\r\n";
    std::string cell = "\"";
    bool at_start = true;
    for (const char letter : decode_text(as_bytes(name))) {
        if (at_start && kFormulaStarts.find(letter) != std::string_view::npos) cell += '\'';
        if (letter == '"') cell += '"';
        cell += letter;
        const bool is_skipped = letter == ' ' || letter == '"';
        at_start = kCellEnds.find(letter) != std::string_view::npos || (at_start && is_skipped);
    }
    return cell + '"';
}

}  // namespace

std::string MaterialRow::in_stacks(std::string_view times) const {
    const std::uint64_t stacks = count / stack_size;
    const std::uint64_t rest = count % stack_size;
    if (stacks == 0 || stack_size == 1) return "";
    const std::string whole = fmt::format("{}{}{}", stacks, times, stack_size);
    return rest == 0 ? whole : fmt::format("{} + {}", whole, rest);
}

std::vector<MaterialRow> list_materials(const BlockTable& blocks, std::span<const std::uint64_t> counts) {
    std::map<std::string, MaterialRow> by_item;
    for (std::size_t id = 0; id < counts.size(); ++id) {
        if (id == kAir || counts[id] == 0) continue;
        for (const ItemCount& item : items_to_place(BlockState::parse(blocks[id].state))) {
            MaterialRow& row = by_item[item.name];
            row.count += counts[id] * item.count;
            row.blocks.push_back(static_cast<BlockId>(id));
        }
    }
    std::vector<MaterialRow> materials;
    for (auto& [item, row] : by_item) {
        if (row.count > 0) materials.push_back({item, row.count, stack_size_of(item), std::move(row.blocks)});
    }
    std::ranges::stable_sort(materials, std::greater(), &MaterialRow::count);
    return materials;
}

std::string display_name(std::string_view name) {
    if (name.starts_with("vox:")) return fmt::format("Colour {}", name.substr(name.find(':') + 1));
    std::string words(name.substr(name.find(':') + 1));
    std::ranges::replace(words, '_', ' ');
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] += 'A' - 'a';
    return words;
}

std::string materials_csv(std::span<const MaterialRow> materials) {
    std::string text = "\xEF\xBB\xBFitem,name,count,stack_size,stacks,remainder\r\n";
    for (const MaterialRow& row : materials) {
        text += fmt::format("{},{},{},{},{},{}\r\n", csv_text_cell(row.item),
                            csv_text_cell(display_name(row.item)), row.count, row.stack_size,
                            row.count / row.stack_size, row.count % row.stack_size);
    }
    return text;
}

}  // namespace voxatlas
