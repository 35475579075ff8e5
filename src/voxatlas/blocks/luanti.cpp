#include "voxatlas/blocks/luanti.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "voxatlas/blocks/detail/param2.hpp"
#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas {
namespace {

struct LuantiRule {
    std::string node;
    std::string state;
    const detail::Param2Meaning* meaning;

    [[nodiscard]] BlockState state_at(int param2) const {
        BlockState turned = BlockState::parse(state);
        meaning->turn(turned, param2);
        return turned;
    }
};

struct LuantiRules {
    std::map<std::string, LuantiRule, std::less<>> by_node;
    std::map<std::string, std::vector<LuantiRule>, std::less<>> by_minecraft_name;  // Minetest Game only
    std::vector<LuantiRule> patterns;
    std::vector<std::pair<std::string, std::string>> likenesses;
};

/// What the "*" of `pattern` stands for, if `name` fits it.
std::optional<std::string_view> match_luanti_pattern(std::string_view pattern, std::string_view name) {
    const std::size_t star = pattern.find('*');
    if (star == std::string_view::npos) return pattern == name ? std::optional(name) : std::nullopt;
    const std::string_view head = pattern.substr(0, star);
    const std::string_view tail = pattern.substr(star + 1);
    if (!name.starts_with(head) || !name.substr(star).ends_with(tail)) return std::nullopt;
    return name.substr(star, name.size() - star - tail.size());
}

std::string fill_luanti_pattern(std::string pattern, std::string_view word) {
    const std::size_t star = pattern.find('*');
    return star == std::string::npos ? pattern : pattern.replace(star, 1, word);
}

/// Expands the "(a|b)" and "{list}" in the node of `rule`, and adds a rule for each name that results.
void expand_node_names(const LuantiRule& rule, const toml::table& lists, std::vector<LuantiRule>& out) {
    const std::size_t open = rule.node.find_first_of("({");
    const std::size_t close = rule.node.find_first_of(")}");
    if (open == std::string::npos) {
        out.push_back(rule);
        return;
    }
    const auto add = [&](std::string_view text, std::string state) {
        std::string node = rule.node;
        node.replace(open, close + 1 - open, text);
        expand_node_names({std::move(node), std::move(state), rule.meaning}, lists, out);
    };
    if (rule.node[open] == '{') {
        const std::string& list = lists.at(rule.node.substr(open + 1, close - open - 1)).ref<std::string>();
        for (const std::string_view word : split(list, " \n"))
            add(word.substr(0, word.find('=')),
                fill_luanti_pattern(rule.state, word.substr(word.find('=') + 1)));
        return;
    }
    for (std::size_t start = open + 1; start <= close;) {
        const std::size_t end = rule.node.find_first_of("|)", start);
        add(rule.node.substr(start, end - start), rule.state);
        start = end + 1;
    }
}

LuantiRules load_luanti_rules() {
    const toml::table file = toml::parse(as_text(embedded_file("assets/luanti_nodes.toml")));
    const auto column = [](const toml::node& row, int index) {
        return toml::node_view<const toml::node>(row)[index].value_or(std::string());
    };
    const auto rules_in = [&](std::string_view section) {
        std::vector<LuantiRule> found;
        for (const toml::node& row : *file[section].as_array()) {
            expand_node_names({column(row, 0), column(row, 1), &detail::param2_meaning(column(row, 2))},
                              *file["lists"].as_table(), found);
        }
        return found;
    };

    LuantiRules rules{.patterns = rules_in("patterns")};
    for (const LuantiRule& rule : rules_in("minetest_game")) {
        rules.by_node.emplace(rule.node, rule);
        rules.by_minecraft_name[rule.state.substr(0, rule.state.find('['))].push_back(rule);
    }
    for (const LuantiRule& rule : rules_in("other_games")) rules.by_node.emplace(rule.node, rule);
    for (const toml::node& row : *file["likenesses"].as_array())
        rules.likenesses.emplace_back(column(row, 0), column(row, 1));
    return rules;
}

const LuantiRules& luanti_rules() {
    static const LuantiRules kRules = load_luanti_rules();
    return kRules;
}

std::optional<BlockState> look_up_node(const BlockState& node) {
    const LuantiRules& rules = luanti_rules();
    const auto found = rules.by_node.find(node.name);
    if (found != rules.by_node.end()) return found->second.state_at(param2_of(node));
    for (LuantiRule rule : rules.patterns) {
        const BlockState pattern{rule.node};
        const auto word = match_luanti_pattern(pattern.bare_name(), node.bare_name());
        if (!word || !match_luanti_pattern(pattern.name_space(), node.name_space())) continue;
        rule.state = fill_luanti_pattern(rule.state, *word);
        return rule.state_at(param2_of(node));
    }
    return std::nullopt;
}

/// Being the right part of a block, or the right half of a cell, outweighs every other property.
int luanti_resemblance(const BlockState& candidate, const BlockState& wanted) {
    int score = 0;
    for (const auto& [key, value] : candidate.properties) {
        const int weight = key == "half" || key == "type" || key == "part" ? 8 : 1;
        if (wanted.properties.contains(key)) score += wanted[key] == value ? weight : -weight;
    }
    return score;
}

BlockState closest_luanti_node(const std::vector<LuantiRule>& candidates, const BlockState& state) {
    const BlockState wanted = detail::canonical_state(state);
    BlockState best;
    std::optional<int> best_score;
    for (const LuantiRule& rule : candidates) {
        for (const int param2 : rule.meaning->values) {
            const int score = luanti_resemblance(detail::canonical_state(rule.state_at(param2)), wanted);
            if (best_score && score <= *best_score) continue;
            best_score = score;
            best = luanti_node(rule.node, param2);
        }
    }
    return best;
}

}  // namespace

BlockState luanti_node(std::string_view name, int param2) {
    BlockState node{std::string(name)};
    if (param2 != 0) node.properties["param2"] = std::to_string(param2);
    return node;
}

int param2_of(const BlockState& node) { return parse_number<std::uint8_t>(node["param2"]).value_or(0); }

BlockState standing_on(BlockState door_top, const BlockState& door) {
    const std::optional<BlockState> look = look_up_node(door);
    if (!look || !look->name.ends_with("_door")) return door_top;
    door_top.properties["door"] = door.name;
    door_top.properties["door_param2"] = std::to_string(param2_of(door));
    return door_top;
}

bool is_luanti_node(const BlockState& state) {
    if (state.name_space() == "minecraft" || state.name_space() == "classic") return false;
    return state.name == kLuantiDoorTop || state.properties.size() == state.properties.count("param2");
}

std::optional<BlockState> from_luanti(const BlockState& node) {
    if (node.name != kLuantiDoorTop || node["door"].empty()) return look_up_node(node);
    std::optional<BlockState> door =
        look_up_node(luanti_node(node["door"], parse_number<std::uint8_t>(node["door_param2"]).value_or(0)));
    if (door) door->properties["half"] = "upper";
    return door;
}

LuantiMatch to_luanti(const BlockState& state) {
    const LuantiRules& rules = luanti_rules();
    std::string name(state.bare_name());
    for (const auto& [pattern, replacement] : rules.likenesses) {
        if (rules.by_minecraft_name.contains(name)) break;
        if (const auto word = match_luanti_pattern(pattern, name))
            name = fill_luanti_pattern(replacement, *word);
    }
    const auto found = rules.by_minecraft_name.find(name);
    if (found == rules.by_minecraft_name.end()) return {luanti_node("default:stone", 0), true};
    return {closest_luanti_node(found->second, state), state.name != "minecraft:" + name};
}

}  // namespace voxatlas
