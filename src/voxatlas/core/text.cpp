#include "voxatlas/core/text.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>
#include <utility>

namespace voxatlas {
namespace {

void append_utf8(std::string& text, char32_t code) {
    const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const unsigned lead = trailing == 0 ? 0 : 0xFF80U >> trailing;
    text += static_cast<char>(lead | code >> (6 * trailing));
    for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::u32string from_utf16(ByteSpan bytes, bool big_endian) {
    std::u32string codes;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const char32_t unit = big_endian ? bytes[i] << 8 | bytes[i + 1] : bytes[i + 1] << 8 | bytes[i];
        if (unit >> 10 == 0x37 && !codes.empty() && codes.back() >> 10 == 0x36) {
            codes.back() = 0x10000 + ((codes.back() & 0x3FF) << 10 | (unit & 0x3FF));
        } else {
            codes += unit;
        }
    }
    return codes;
}

// A byte that starts no valid sequence is taken as Latin-1.
std::u32string from_utf8(ByteSpan bytes) {
    std::u32string codes;
    while (!bytes.empty()) {
        std::size_t length = std::countl_one(bytes[0]);
        const auto continues = [](std::uint8_t byte) { return byte >> 6 == 2; };
        if (length < 2 || length > 4 || length > bytes.size() ||
            !std::ranges::all_of(bytes.subspan(1, length - 1), continues)) {
            length = 1;
        }
        char32_t code = length == 1 ? bytes[0] : bytes[0] & 0x7FU >> length;
        for (std::size_t i = 1; i < length; ++i) code = code << 6 | (bytes[i] & 0x3F);
        codes += code;
        bytes = bytes.subspan(length);
    }
    return codes;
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
    const std::string_view start = as_text(bytes).substr(0, 2);
    const bool big_endian = start == "\xFE\xFF" || (start.size() == 2 && start[0] == 0);
    const bool little_endian = start == "\xFF\xFE" || (start.size() == 2 && start[1] == 0);
    const std::u32string codes =
        big_endian || little_endian ? from_utf16(bytes, big_endian) : from_utf8(bytes);

    constexpr char32_t kByteOrderMark = 0xFEFF, kNoBreakSpace = 0xA0, kDosEndOfFile = 0x1A;
    std::string text;
    char32_t previous = 0;
    for (const char32_t code : codes) {
        const bool dropped =
            code == kByteOrderMark || code == kDosEndOfFile || (code == '\n' && previous == '\r');
        if (!dropped) append_utf8(text, code == '\r' ? U'\n' : code == kNoBreakSpace ? U' ' : code);
        previous = code;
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
    std::string_view left = a, right = b;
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
