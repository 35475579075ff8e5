#include "voxatlas/blocks/upgrade.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxatlas/blocks/detail/name_pattern.hpp"
#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas {
namespace {

// One row of the table, for one of the names that it matches.
struct UpgradeRule {
    int before = 0;
    bool reused = false;
    std::string match;
    std::string condition;
    std::string to;
    std::string of;
    std::string drop;
    std::map<std::string, std::string, std::less<>> values;

    [[nodiscard]] std::string new_word(std::string_view value) const {
        const auto found = values.find(value);
        return found == values.end() ? std::string(value) : found->second;
    }

    // Fills in `to`, and takes the properties that it names out of `state`. Nothing if one is absent.
    [[nodiscard]] std::optional<std::string> target(std::string_view star, BlockState& state) const {
        std::string text;
        for (std::size_t at = 0; at < to.size(); ++at) {
            if (to[at] != '{') {
                text += to[at] == '*' ? star : std::string_view(&to[at], 1);
                continue;
            }
            const std::size_t close = to.find('}', at);
            const auto field = split(std::string_view(to).substr(at + 1, close - at - 1), "|");
            const std::string_view own = state[field.front()];
            if (own.empty() && field.size() == 1) return std::nullopt;
            text += new_word(own.empty() ? field.back() : own);
            state.properties.erase(std::string(field.front()));
            at = close;
        }
        return text;
    }

    void apply(BlockState& state) const {
        const std::optional<std::string_view> star = detail::match_name(match, state.bare_name());
        if (!star || !state.satisfies(condition)) return;
        BlockState changed = state;
        const std::optional<std::string> text = target(*star, changed);
        if (!text) return;
        const BlockState given = BlockState::parse(*text);
        if (!given.bare_name().empty()) changed.name = given.name;
        for (const auto& [key, value] : given.properties) changed.properties[key] = value;
        for (const std::string_view key : split(drop, " ")) changed.properties.erase(std::string(key));
        for (const std::string_view key : split(of, " ")) {
            const auto found = changed.properties.find(key);
            if (found != changed.properties.end()) found->second = new_word(found->second);
        }
        state = std::move(changed);
    }
};

std::vector<UpgradeRule> read_upgrade_rules(const toml::table& row) {
    UpgradeRule rule{.before = row["before"].value_or(0),
                     .reused = row["reused"].value_or(false),
                     .condition = row["if"].value_or(""),
                     .to = row["to"].value_or(""),
                     .of = row["of"].value_or(""),
                     .drop = row["drop"].value_or("")};
    if (const toml::table* values = row["values"].as_table()) {
        for (const auto& [old_word, new_word] : *values)
            rule.values.emplace(old_word.str(), new_word.value_or(""));
    }
    std::vector<UpgradeRule> rules;
    for (const std::string_view name : split(row["match"].value_or(std::string_view()), " "))
        rules.emplace_back(rule).match = name;
    return rules;
}

struct UpgradeTable {
    UpgradeTable() {
        const toml::table file = toml::parse(as_text(embedded_file("assets/block_upgrades.toml")));
        for (const toml::node& row : *file["upgrades"].as_array()) {
            const std::string way = row.at_path("way").value_or("");
            for (UpgradeRule& rule : read_upgrade_rules(*row.as_table())) {
                if (way != "back") upgrades.push_back(rule);
                if (way == "both") std::swap(rule.match, rule.to);
                if (!way.empty()) downgrades.push_back(rule);
            }
        }
        std::ranges::reverse(downgrades);
        for (const toml::node& row : *file["defaults"].as_array()) {
            for (const UpgradeRule& rule : read_upgrade_rules(*row.as_table())) defaults.push_back(rule);
        }
    }

    std::vector<UpgradeRule> upgrades;
    std::vector<UpgradeRule> downgrades;
    std::vector<UpgradeRule> defaults;
};

const UpgradeTable& upgrade_table() {
    static const UpgradeTable kTable;
    return kTable;
}

}  // namespace

BlockState upgrade_state(BlockState state, std::optional<int> data_version) {
    if (state.name_space() != "minecraft") return state;
    for (const UpgradeRule& rule : upgrade_table().upgrades) {
        if (!rule.reused || (data_version && *data_version < rule.before)) rule.apply(state);
    }
    if (data_version >= kCompactPaletteVersion) {
        BlockState defaults{state.name};
        for (const UpgradeRule& rule : upgrade_table().defaults) rule.apply(defaults);
        state.properties.merge(defaults.properties);
    }
    return state;
}

BlockState downgrade_state(BlockState state, int data_version) {
    if (state.name_space() != "minecraft") return state;
    for (const UpgradeRule& rule : upgrade_table().downgrades) {
        if (data_version < rule.before) rule.apply(state);
    }
    return state;
}

}  // namespace voxatlas
