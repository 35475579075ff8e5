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
        const std::string choices = '|' + std::string(condition.substr(equals + 1)) + '|';
        return choices.find('|' + std::string((*this)[condition.substr(0, equals)]) + '|') !=
               std::string::npos;
    });
}

}  // namespace voxatlas
