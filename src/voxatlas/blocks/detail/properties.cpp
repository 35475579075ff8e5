#include "voxatlas/blocks/detail/properties.hpp"

#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {

Properties parse_properties(std::string_view text) {
    Properties properties;
    for (const std::string_view property : split(text, " \n")) {
        const std::size_t equals = property.find('=');
        std::vector<std::string>& values = properties[std::string(property.substr(0, equals))];
        for (const std::string_view value : split(property.substr(equals + 1), "|")) {
            const std::vector<std::string_view> ends = split(value, ".");
            if (ends.size() == 1) {
                values.emplace_back(value);
                continue;
            }
            const int last = parse_number<int>(ends[1]).value();
            for (int number = parse_number<int>(ends[0]).value(); number <= last; ++number)
                values.push_back(std::to_string(number));
        }
    }
    return properties;
}

BlockState with_defaults(BlockState state, const Properties& properties) {
    for (const auto& [key, values] : properties) state.properties.try_emplace(key, values.front());
    return state;
}

std::string fill_in(std::string text, const BlockState& state) {
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open)) {
        const std::size_t length = text.find('}', open) - open + 1;
        const auto found = state.properties.find(std::string_view(text).substr(open + 1, length - 2));
        if (found == state.properties.end()) {
            ++open;
            continue;
        }
        text.replace(open, length, found->second);
        open += found->second.size();
    }
    return text;
}

}  // namespace voxatlas::detail
