#include "voxatlas/packs/detail/lenient_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace voxatlas::detail {
namespace {

constexpr std::string_view kJsonSpace = " \t\r\n";
constexpr std::string_view kJsonWordEnds = " \t\r\n{}[]:=,;/#\"'";

// Drops all up to the end of the first `mark`, or everything if there is none.
void skip_past(std::string_view& text, std::string_view mark) {
    const std::size_t found = text.find(mark);
    text.remove_prefix(found == std::string_view::npos ? text.size() : found + mark.size());
}

// Returns whether any text is left.
bool skip_space_and_comments(std::string_view& text) {
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(kJsonSpace), text.size()));
        if (text.starts_with("/*")) {
            text.remove_prefix(2);
            skip_past(text, "*/");
        } else if (text.starts_with("//") || text.starts_with('#')) {
            skip_past(text, "\n");
        } else {
            return !text.empty();
        }
    }
}

char take_letter(std::string_view& text) {
    const char letter = text.front();
    text.remove_prefix(1);
    return letter;
}

// A string that never ends is left open.
std::string take_json_string(std::string_view& text) {
    const char quote = take_letter(text);
    std::string strict = "\"";
    while (!text.empty()) {
        char letter = take_letter(text);
        if (letter == quote) return strict + '"';
        const bool escaped = letter == '\\' && !text.empty();
        if (escaped) letter = take_letter(text);
        if (letter == '"' || (escaped && letter != '\'')) strict += '\\';
        strict += kJsonSpace.find(letter) == std::string_view::npos ? letter : ' ';
    }
    return strict;
}

// A number, true, false, null, or a string without its quotes.
std::string take_json_word(std::string_view& text) {
    std::string_view word = text.substr(0, text.find_first_of(kJsonWordEnds, 1));
    text.remove_prefix(word.size());
    if (word.find_first_not_of("0123456789") == std::string_view::npos)
        word.remove_prefix(std::min(word.find_first_not_of('0'), word.size() - 1));
    return nlohmann::json::accept(word) ? std::string(word) : '"' + std::string(word) + '"';
}

}  // namespace

std::string to_strict_json(std::string_view text) {
    std::string strict;
    int depth = 0;
    while (skip_space_and_comments(text)) {
        switch (text.front()) {
            case '{':
            case '[':
                strict += take_letter(text);
                ++depth;
                break;
            case '}':
            case ']':
                if (strict.ends_with(',')) strict.pop_back();
                strict += take_letter(text);
                if (--depth == 0) return strict;
                break;
            case ',':
            case ';':
                text.remove_prefix(1);
                if (!strict.ends_with(',') && !strict.ends_with('[')) strict += ',';
                break;
            case ':':
            case '=':
                text.remove_prefix(1);
                strict += ':';
                break;
            case '"':
            case '\'': strict += take_json_string(text); break;
            // The space keeps two numbers with no comma between them from becoming one.
            default: strict += take_json_word(text) + ' ';
        }
    }
    return strict;
}

}  // namespace voxatlas::detail
