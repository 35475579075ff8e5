#pragma once

#include <optional>
#include <string_view>

namespace voxatlas::detail {

/// What the pattern's one "*" stands for, if `name` fits it. With no "*", that is the whole name.
[[nodiscard]] inline std::optional<std::string_view> match_name(std::string_view pattern,
                                                                std::string_view name) {
    const std::size_t star = pattern.find('*');
    if (star == std::string_view::npos) return pattern == name ? std::optional(name) : std::nullopt;
    if (name.size() < pattern.size() || !name.starts_with(pattern.substr(0, star)) ||
        !name.ends_with(pattern.substr(star + 1)))
        return std::nullopt;
    return name.substr(star, name.size() - pattern.size() + 1);
}

}  // namespace voxatlas::detail
