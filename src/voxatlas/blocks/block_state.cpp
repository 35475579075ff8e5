#include "voxatlas/blocks/block_state.hpp"

#include <algorithm>

#include "voxatlas/core/text.hpp"

namespace voxatlas {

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
