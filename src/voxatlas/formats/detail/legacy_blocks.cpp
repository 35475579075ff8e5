#include "voxatlas/formats/detail/legacy_blocks.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

#include "voxatlas/blocks/block_state.hpp"
#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

constexpr int kLegacyDataValues = 16;
constexpr int kLegacyTallPlant = 175, kLegacyUpperHalf = 8;

// Fills in the patterns that assets/legacy_blocks.toml describes, for one data value.
struct LegacyPatternFiller {
    // The first `wanted` that is not inside braces, or the end.
    static std::size_t find_outside_braces(std::string_view text, char wanted) {
        std::size_t at = 0;
        for (int depth = 0; at < text.size() && (depth > 0 || text[at] != wanted); ++at) {
            if (text[at] == '{') ++depth;
            if (text[at] == '}') --depth;
        }
        return at;
    }

    static std::string_view choose(std::string_view choices, unsigned number) {
        std::string_view rest = choices;
        for (; number > 0; --number) {
            const std::size_t bar = find_outside_braces(rest, '|');
            if (bar == rest.size()) return choose(choices, 0);
            rest.remove_prefix(bar + 1);
        }
        return rest.substr(0, find_outside_braces(rest, '|'));
    }

    [[nodiscard]] std::string fill(std::string_view pattern) const {
        const std::size_t open = pattern.find('{');
        if (open == std::string_view::npos) return std::string(pattern);
        const std::string_view rest = pattern.substr(open + 1);
        const std::size_t close = find_outside_braces(rest, '}');
        return fmt::format("{}{}{}", pattern.substr(0, open), value_of(rest.substr(0, close)),
                           fill(rest.substr(close + 1)));
    }

    [[nodiscard]] std::string value_of(std::string_view field) const {
        if (field.starts_with('?'))
            return fmt::format("{}", (data & parse_number<unsigned>(field.substr(1)).value()) != 0);
        if (field.starts_with('='))
            return fmt::format("{}", std::ranges::count(split(field, "= "), std::to_string(data)) > 0);
        const std::size_t colon = field.find(':');
        const std::optional<unsigned> mask = parse_number<unsigned>(field.substr(0, colon));
        if (!mask) return fill(rules->at(field).value_or(""));
        const unsigned number = (data & *mask) >> std::countr_zero(*mask);
        return colon == std::string_view::npos ? std::to_string(number)
                                               : fill(choose(field.substr(colon + 1), number));
    }

    const toml::table* rules;
    unsigned data;
};

struct LegacyTable {
    LegacyTable() {
        const toml::table file = toml::parse(as_text(embedded_file("assets/legacy_blocks.toml")));
        for (const auto& [key, row] : *file["blocks"].as_table()) {
            const int id = parse_number<int>(key.str()).value();
            const std::string_view pattern =
                row.is_array() ? row.at_path("[1]").value_or("") : row.value_or("");
            for (unsigned data = 0; data < kLegacyDataValues; ++data) {
                const LegacyPatternFiller filler{file["rules"].as_table(), data};
                states[id][data] = BlockState::parse(filler.fill(pattern)).text();
            }
            const std::string old_name = row.at_path("[0]").value_or(states[id][0]);
            ids_by_old_name[BlockState::parse(old_name).name] = id;
        }
    }

    std::unordered_map<int, std::array<std::string, kLegacyDataValues>> states;
    std::unordered_map<std::string, int> ids_by_old_name;
};

const LegacyTable& legacy_table() {
    static const LegacyTable kTable;
    return kTable;
}

}  // namespace

std::string legacy_state(int id, int data) {
    const auto found = legacy_table().states.find(id);
    return found == legacy_table().states.end() ? fmt::format("legacy:{}[data={}]", id, data)
                                                : found->second[data];
}

LegacyDecoder::LegacyDecoder(InternState intern)
    : intern_(std::move(intern)),
      usual_ids_(kLegacyIds),
      decoded_(std::size_t{kLegacyIds} * kLegacyDataValues) {
    std::iota(usual_ids_.begin(), usual_ids_.end(), 0);
}

void LegacyDecoder::assign(int id, std::string_view name) {
    std::string full_name = BlockState::parse(name).name;
    const auto found = legacy_table().ids_by_old_name.find(full_name);
    if (found != legacy_table().ids_by_old_name.end()) {
        usual_ids_[id] = found->second;
    } else if (!full_name.starts_with("minecraft:") || !legacy_table().states.contains(id)) {
        mod_names_[id] = std::move(full_name);
    }
}

BlockId LegacyDecoder::decode(int id, int data, std::size_t column) {
    if (usual_ids_[id] == kLegacyTallPlant && !mod_names_.contains(id)) {
        int& kind = plant_kinds_[column];
        if (data < kLegacyUpperHalf) {
            kind = data;
        } else {
            data = kLegacyUpperHalf + kind;
        }
    }
    std::optional<BlockId>& block = decoded_[id * kLegacyDataValues + data];
    if (!block) {
        const auto mod = mod_names_.find(id);
        block = intern_(mod == mod_names_.end() ? legacy_state(usual_ids_[id], data)
                                                : fmt::format("{}[data={}]", mod->second, data));
    }
    return *block;
}

}  // namespace voxatlas::detail
