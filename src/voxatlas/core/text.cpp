#include "voxatlas/core/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <bit>
#include <locale>
#include <numeric>
#include <sstream>
#include <tuple>
#include <utility>

namespace voxatlas {
namespace {

constexpr char16_t kReplacementCharacter = 0xFFFD;

bool is_high_surrogate(char16_t unit) { return unit >= 0xD800 && unit <= 0xDBFF; }
bool is_low_surrogate(char16_t unit) { return unit >= 0xDC00 && unit <= 0xDFFF; }

std::string utf16_to_utf8(ByteSpan bytes, std::endian order) {
    std::u16string units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const int high = order == std::endian::big ? bytes[i] : bytes[i + 1];
        const int low = order == std::endian::big ? bytes[i + 1] : bytes[i];
        units += static_cast<char16_t>(high << 8 | low);
    }
    if (bytes.size() % 2 != 0) units += kReplacementCharacter;

    // utfcpp repairs only UTF-8, and throws on a lone surrogate.
    for (std::size_t i = 0; i < units.size(); ++i) {
        if (is_high_surrogate(units[i]) && i + 1 < units.size() && is_low_surrogate(units[i + 1])) {
            ++i;
        } else if (is_high_surrogate(units[i]) || is_low_surrogate(units[i])) {
            units[i] = kReplacementCharacter;
        }
    }
    return utf8::utf16to8(units);
}

std::string to_valid_utf8(ByteSpan bytes) {
    const std::string_view text = as_text(bytes);
    if (text.starts_with("\xFE\xFF")) return utf16_to_utf8(bytes, std::endian::big);
    if (text.starts_with("\xFF\xFE")) return utf16_to_utf8(bytes, std::endian::little);
    return utf8::replace_invalid(text);
}

// Counts a swap of neighbouring letters as one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> before(b.size() + 1), previous(b.size() + 1), row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        std::swap(before, previous);
        std::swap(previous, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], before[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::string decode_text(ByteSpan bytes) {
    constexpr char32_t kByteOrderMark = 0xFEFF;
    constexpr char32_t kNoBreakSpace = 0xA0;
    constexpr char32_t kDosEndOfFile = 0x1A;

    const std::string valid = to_valid_utf8(bytes);
    std::string text;
    char32_t previous = 0;
    for (auto next = valid.begin(); next != valid.end();) {
        const char32_t code = utf8::next(next, valid.end());
        const bool ends_crlf = code == '\n' && previous == '\r';
        previous = code;
        if (code == kByteOrderMark || code == kDosEndOfFile || ends_crlf) continue;
        if (code == '\r') {
            text += '\n';
        } else if (code == kNoBreakSpace) {
            text += ' ';
        } else {
            utf8::append(code, text);
        }
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lower;
}

std::string identifier_of(std::string_view text) {
    std::string name = lower_case(trim(text));
    std::ranges::replace_if(
        name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    return name;
}

bool natural_less(std::string_view a, std::string_view b) {
    // A run of digits, ranked by its length without leading zeros and then by text; or one character.
    const auto take_token = [](std::string_view& text) {
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        const std::size_t zeros = std::min(text.find_first_not_of('0'), digits);
        const auto first = static_cast<unsigned char>(text[0]);
        const int rank = digits > 0 ? '0' : first >= 'A' && first <= 'Z' ? first - 'A' + 'a' : first;
        const std::tuple token(rank, digits - zeros, text.substr(zeros, digits - zeros));
        text.remove_prefix(std::max<std::size_t>(digits, 1));
        return token;
    };
    // Paths share long beginnings. A run of digits must be compared whole.
    const std::string_view shared = a.substr(0, std::ranges::mismatch(a, b).in1 - a.begin());
    const std::size_t start = shared.find_last_not_of("0123456789") + 1;
    std::string_view left = a.substr(start);
    std::string_view right = b.substr(start);
    while (!left.empty() && !right.empty()) {
        if (const auto order = take_token(left) <=> take_token(right); order != 0) return order < 0;
    }
    return left.empty() && right.empty() ? a < b : left.empty();
}

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (end > start) pieces.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

// Through a stream, since libc++ has no std::from_chars for doubles before version 20.
template <>
std::optional<double> parse_number<double>(std::string_view text) {
    if (text.find_first_not_of("+-.0123456789Ee") != std::string_view::npos) return std::nullopt;
    std::istringstream in{std::string(text)};
    in.imbue(std::locale::classic());
    double value = 0;
    return in >> value && in.eof() ? std::optional(value) : std::nullopt;
}

std::optional<std::string> near_miss(std::string_view word, std::span<const std::string> candidates) {
    std::optional<std::string> nearest;
    std::size_t to_beat = word.size() < 8 ? 2 : 3;
    for (const std::string& candidate : candidates) {
        if (std::max(word.size(), candidate.size()) - std::min(word.size(), candidate.size()) >= to_beat)
            continue;
        if (const std::size_t distance = edit_distance(word, candidate); distance < to_beat) {
            to_beat = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

}  // namespace voxatlas
