#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/core/bytes.hpp"

namespace voxatlas {

/// Reads UTF-8, or UTF-16 that starts with a byte-order mark. Whatever is invalid becomes U+FFFD.
/// Returns UTF-8 with no mark, "\n" for every line ending, and ordinary spaces for no-break ones.
[[nodiscard]] std::string decode_text(ByteSpan bytes);

/// Changes ASCII letters only.
[[nodiscard]] std::string lower_case(std::string_view text);

/// A name as we look it up: lower case, with "_" for spaces and hyphens.
[[nodiscard]] std::string identifier_of(std::string_view text);

/// The order that people expect: runs of digits by value ("2" before "10"), letters whatever their case.
[[nodiscard]] bool natural_less(std::string_view a, std::string_view b);

[[nodiscard]] std::string_view trim(std::string_view text);

/// The pieces between any of `separators`, empty ones left out.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The number that is all of `text`, whatever the locale.
template <class Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return value;
}

/// It is finite.
template <>
[[nodiscard]] std::optional<double> parse_number<double>(std::string_view text);

/// The candidate that `word` is most likely a misspelling of.
[[nodiscard]] std::optional<std::string> near_miss(std::string_view word,
                                                   std::span<const std::string> candidates);

}  // namespace voxatlas
