#include "voxatlas/blocks/block_state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas {
namespace {

bool is_state_word(std::string_view word) {
    constexpr std::string_view kAllowed =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
    return !word.empty() && word.find_first_not_of(kAllowed) == std::string_view::npos;
}

}  // namespace

void require_well_formed(std::string_view text) {
    const auto require = [&](bool holds, std::string_view cause) {
        if (holds) return;
        throw Error(fmt::format("block state \"{}\": {}; write it as namespace:name[key=value,key=value]",
                                text, cause));
    };
    const std::string_view name = text.substr(0, text.find('['));
    const std::size_t colon = name.find(':');
    require(is_state_word(name.substr(0, colon)) && is_state_word(name.substr(colon + 1)),
            "its name is malformed");
    if (name.size() == text.size()) return;
    require(text.ends_with(']'), "it does not end with \"]\"");
    std::set<std::string_view> keys;
    for (const std::string_view pair :
         split(text.substr(name.size() + 1, text.size() - name.size() - 2), ",")) {
        const std::size_t equals = pair.find('=');
        const std::string_view key = trim(pair.substr(0, equals));
        const std::string_view value = equals == std::string_view::npos ? "" : trim(pair.substr(equals + 1));
        require(is_state_word(key) && is_state_word(value), "a property is malformed");
        require(keys.insert(key).second, "a property is given twice");
    }
}

BlockState BlockState::parse(std::string_view text) {
    const std::size_t bracket = std::min(text.find('['), text.size());
    BlockState state{std::string(text.substr(0, bracket))};
    if (state.name.find(':') == std::string::npos) state.name.insert(0, "minecraft:");
    for (const std::string_view pair : split(text.substr(bracket), "[],")) {
        const std::size_t equals = pair.find('=');
        if (equals != std::string_view::npos)
            state.properties.emplace(trim(pair.substr(0, equals)), trim(pair.substr(equals + 1)));
    }
    return state;
}

std::string BlockState::text() const {
    std::string result = name;
    for (const auto& [key, value] : properties)
        result.append(result.size() == name.size() ? "[" : ",").append(key).append("=").append(value);
    return properties.empty() ? result : result + ']';
}

std::string_view BlockState::operator[](std::string_view key) const {
    const auto found = properties.find(key);
    return found == properties.end() ? std::string_view() : found->second;
}

bool BlockState::satisfies(std::string_view conditions) const {
    return std::ranges::all_of(split(conditions, " "), [&](std::string_view condition) {
        const std::size_t equals = condition.find('=');
        const bool negated = condition[equals - 1] == '!';
        const std::string_view value = (*this)[condition.substr(0, equals - (negated ? 1 : 0))];
        const std::string choices = '|' + std::string(condition.substr(equals + 1)) + '|';
        return (choices.find('|' + std::string(value) + '|') != std::string::npos) != negated;
    });
}

std::optional<Face> direction_named(std::string_view word) {
    for (const Face face : kFaces) {
        if (word == direction_word(face) || word == kFaceNames[index_of(face)]) return face;
    }
    return std::nullopt;
}

}  // namespace voxatlas
