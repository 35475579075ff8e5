#include "voxatlas/packs/detail/blockstate_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <utility>

#include "voxatlas/core/limits.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/packs/detail/json_fields.hpp"

namespace voxatlas::detail {
namespace {

using MentionedValues = std::map<std::string, std::set<std::string>>;

ModelChoice read_choice(const JsonFields& fields) {
    return {
        .model = resource_name(fields.text("model")),
        .quarter_turns = {fields.quarter_turns("x"), fields.quarter_turns("y"), fields.quarter_turns("z")},
        .uv_lock = fields.flag("uvlock", false),
        .weight = static_cast<int>(fields.number("weight", 1, limits::kVariantWeights, 1))};
}

ModelChoices read_choices(const JsonFields& owner, const nlohmann::json& value) {
    if (!value.is_array()) return {read_choice(owner.inner(value, "a variant"))};
    if (value.empty()) owner.fail("a list of variants is empty");
    ModelChoices choices;
    int weights = 0;
    for (const nlohmann::json& entry : value) {
        weights += choices.emplace_back(read_choice(owner.inner(entry, "a variant"))).weight;
        if (weights > limits::kVariantWeights)
            owner.fail(fmt::format("the weights of one list pass the limit of {}", limits::kVariantWeights));
    }
    return choices;
}

StateCondition property_test(std::string_view property, std::string_view values) {
    StateCondition test{.property = lower_case(trim(property))};
    for (const std::string_view value : split(values, "| ")) test.values.push_back(lower_case(value));
    return test;
}

// Nothing for a key that names no state, as "inventory" does in old mods.
std::optional<StateCondition> read_variant_key(std::string_view key) {
    StateCondition condition;
    if (key == "normal" || trim(key).empty()) return condition;
    for (const std::string_view pair : split(key, ",")) {
        const std::size_t equals = pair.find('=');
        if (equals == std::string_view::npos) return std::nullopt;
        condition.terms.push_back(property_test(pair.substr(0, equals), pair.substr(equals + 1)));
    }
    return condition;
}

StateCondition read_when(const JsonFields& owner, const nlohmann::json& when, int depth) {
    if (depth > limits::kConditionNesting)
        owner.fail(fmt::format("its conditions nest deeper than {}", limits::kConditionNesting));
    const JsonFields fields = owner.inner(when, "a condition");
    StateCondition condition;
    for (const auto& [key, value] : when.items()) {
        if (const std::string word = lower_case(key); value.is_array() && (word == "or" || word == "and")) {
            StateCondition group{.needs_all = word == "and"};
            for (const nlohmann::json& term : value)
                group.terms.push_back(read_when(fields, term, depth + 1));
            condition.terms.push_back(std::move(group));
        } else {
            const bool is_unquoted = value.is_boolean() || value.is_number_integer();
            condition.terms.push_back(property_test(key, is_unquoted ? value.dump() : fields.text(key)));
        }
    }
    return condition;
}

void collect_values(const StateCondition& condition, MentionedValues& mentioned) {
    for (const std::string& value : condition.values)
        mentioned[condition.property].insert(value.substr(value.starts_with('!') ? 1 : 0));
    for (const StateCondition& term : condition.terms) collect_values(term, mentioned);
}

std::string likely_default(const std::string& property, const std::set<std::string>& values) {
    constexpr std::array kUsual{"none",     "north",  "y",    "bottom", "lower",
                                "straight", "single", "wall", "left",   "foot"};
    if (values.contains("true") || values.contains("false")) return "false";
    const auto is_side = [&](Face side) { return direction_word(side) == property; };
    if (std::ranges::any_of(kFaces, is_side)) return "none";
    for (const char* usual : kUsual) {
        if (values.contains(usual)) return usual;
    }
    return *std::ranges::min_element(values, natural_less);
}

}  // namespace

bool StateCondition::holds(const BlockState& state) const {
    const auto term_holds = [&](const StateCondition& term) { return term.holds(state); };
    if (property.empty())
        return needs_all ? std::ranges::all_of(terms, term_holds) : std::ranges::any_of(terms, term_holds);
    const std::string_view actual = state[property];
    return std::ranges::any_of(values, [&](std::string_view value) {
        return value.starts_with('!') ? actual != value.substr(1) : actual == value;
    });
}

std::optional<std::vector<const ModelChoices*>> BlockstateFile::parts_of(const BlockState& state) const {
    std::vector<const ModelChoices*> parts;
    for (const Case& variant : variants) {
        if (!variant.when.holds(state)) continue;
        parts.push_back(&variant.choices);
        return parts;
    }
    if (multipart.empty()) return std::nullopt;
    for (const Case& part : multipart) {
        if (part.when.holds(state)) parts.push_back(&part.choices);
    }
    return parts;
}

BlockstateFile read_blockstate_file(const nlohmann::json& root, std::string_view file) {
    const JsonFields fields(root, "a blockstate file", file);
    if (fields.find("variants") == nullptr && fields.find("multipart") == nullptr)
        fields.fail("has neither \"variants\" nor \"multipart\"");
    BlockstateFile states;
    for (const auto& [key, value] : fields.members("variants")) {
        if (std::optional<StateCondition> when = read_variant_key(key))
            states.variants.push_back({*std::move(when), read_choices(fields, value)});
    }
    std::ranges::stable_sort(states.variants, std::greater(),
                             [](const BlockstateFile::Case& variant) { return variant.when.terms.size(); });
    for (const nlohmann::json& entry : fields.list("multipart")) {
        const JsonFields part = fields.inner(entry, "a part");
        const nlohmann::json* when = part.find("when");
        const nlohmann::json* apply = part.find("apply");
        if (apply == nullptr) fields.fail("a part has no \"apply\"");
        states.multipart.push_back(
            {when == nullptr ? StateCondition() : read_when(part, *when, 1), read_choices(part, *apply)});
    }

    MentionedValues mentioned;
    for (const BlockstateFile::Case& variant : states.variants) collect_values(variant.when, mentioned);
    for (const BlockstateFile::Case& part : states.multipart) collect_values(part.when, mentioned);
    for (const auto& [property, values] : mentioned)
        states.likely_defaults[property] = likely_default(property, values);
    return states;
}

}  // namespace voxatlas::detail
