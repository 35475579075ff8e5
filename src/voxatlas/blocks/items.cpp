#include "voxatlas/blocks/items.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <optional>

#include "voxatlas/blocks/detail/name_pattern.hpp"
#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas {
namespace {

constexpr int kFullStack = 64;

// One row of the table, for one of the names that it matches.
struct ItemRule {
    std::string match;
    std::string condition;
    std::optional<std::string> items;
    int count = 1;
    std::string count_property;
    std::string each;

    [[nodiscard]] int count_for(const BlockState& state) const {
        if (!count_property.empty())
            return std::clamp(parse_number<int>(state[count_property]).value_or(1), 1, kFullStack);
        const auto is_true = [&](std::string_view property) { return state[property] == "true"; };
        const auto sides = static_cast<int>(std::ranges::count_if(split(each, " "), is_true));
        return sides > 0 ? sides : count;
    }

    [[nodiscard]] std::vector<ItemCount> items_for(const BlockState& state, std::string_view star) const {
        if (!items) return {{state.name, count_for(state)}};
        std::vector<ItemCount> needed;
        for (const std::string_view pattern : split(*items, " ")) {
            std::string name(pattern);
            if (const auto place = name.find('*'); place != std::string::npos) name.replace(place, 1, star);
            needed.push_back({fmt::format("{}:{}", state.name_space(), name), count_for(state)});
        }
        return needed;
    }
};

struct ItemTable {
    ItemTable() {
        const toml::table file = toml::parse(as_text(embedded_file("assets/items.toml")));
        for (const toml::node& node : *file["rules"].as_array()) {
            const toml::table& row = *node.as_table();
            const ItemRule rule{.condition = row["if"].value_or(""),
                                .items = row["items"].value<std::string>(),
                                .count = row["count"].value_or(1),
                                .count_property = row["count"].value_or(""),
                                .each = row["each"].value_or("")};
            for (const std::string_view name : split(row["match"].value_or(std::string_view()), " "))
                rules.emplace_back(rule).match = name;
        }
        for (const auto& [size, names] : *file["stacks"].as_table()) {
            for (const std::string_view name : split(names.value_or(std::string_view()), " "))
                stack_sizes.emplace(name, parse_number<int>(size.str()).value());
        }
    }

    std::vector<ItemRule> rules;
    std::map<std::string, int> stack_sizes;  // By pattern.
};

const ItemTable& item_table() {
    static const ItemTable kTable;
    return kTable;
}

}  // namespace

std::vector<ItemCount> items_to_place(const BlockState& state) {
    for (const ItemRule& rule : item_table().rules) {
        // A mod's doors and slabs work as the game's do, but the names of its items are its own.
        if (rule.items && state.name_space() != "minecraft") continue;
        const std::optional<std::string_view> star = detail::match_name(rule.match, state.bare_name());
        if (star && state.satisfies(rule.condition)) return rule.items_for(state, *star);
    }
    return {{state.name}};
}

int stack_size_of(std::string_view item) {
    const std::string_view bare_name = item.substr(item.find(':') + 1);
    for (const auto& [pattern, size] : item_table().stack_sizes) {
        if (detail::match_name(pattern, bare_name)) return size;
    }
    return kFullStack;
}

}  // namespace voxatlas
