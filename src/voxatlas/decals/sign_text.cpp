#include "voxatlas/decals/sign_text.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "voxatlas/core/text.hpp"
#include "voxatlas/decals/dyes.hpp"
#include "voxatlas/image/colour.hpp"

namespace voxatlas {
namespace {

constexpr int kTextAsTagsVersion = 4290;  // Lines were JSON before it.
constexpr int kDeepestComponent = 32;

struct ChatColour {
    char32_t code;  // What follows a section sign.
    std::string_view name;
    int hex;
};

constexpr auto kChatColours = std::to_array<ChatColour>({
    {'0', "black", 0x000000},
    {'1', "dark_blue", 0x0000AA},
    {'2', "dark_green", 0x00AA00},
    {'3', "dark_aqua", 0x00AAAA},
    {'4', "dark_red", 0xAA0000},
    {'5', "dark_purple", 0xAA00AA},
    {'6', "gold", 0xFFAA00},
    {'7', "gray", 0xAAAAAA},
    {'8', "dark_gray", 0x555555},
    {'9', "blue", 0x5555FF},
    {'a', "green", 0x55FF55},
    {'b', "aqua", 0x55FFFF},
    {'c', "red", 0xFF5555},
    {'d', "light_purple", 0xFF55FF},
    {'e', "yellow", 0xFFFF55},
    {'f', "white", 0xFFFFFF},
});

struct StyleSwitch {
    char32_t code;
    std::string_view name;
    bool TextStyle::*member;
};

constexpr auto kStyleSwitches = std::to_array<StyleSwitch>({
    {'l', "bold", &TextStyle::bold},
    {'m', "strikethrough", &TextStyle::strikethrough},
    {'n', "underlined", &TextStyle::underlined},
    {'o', "italic", &TextStyle::italic},
});

// Java writes a character past U+FFFF as two surrogates, of three bytes each.
std::string with_surrogates_joined(std::string_view text) {
    constexpr std::size_t kPairBytes = 6;
    std::string joined;
    while (!text.empty()) {
        const ByteSpan next = as_bytes(text);
        const auto starts_surrogate = [&](int at, int nibble) {
            return next[at] == 0xED && next[at + 1] >> 4 == nibble;
        };
        const auto ten_bits = [&](int at) { return (next[at + 1] & 0x0F) << 6 | (next[at + 2] & 0x3F); };
        if (next.size() >= kPairBytes && starts_surrogate(0, 0xA) && starts_surrogate(3, 0xB)) {
            utf8::append(0x10000 + (ten_bits(0) << 10 | ten_bits(3)), std::back_inserter(joined));
            text.remove_prefix(kPairBytes);
        } else {
            joined += text.front();
            text.remove_prefix(1);
        }
    }
    return joined;
}

std::string as_utf8(std::string_view text) { return decode_text(as_bytes(with_surrogates_joined(text))); }

nbt::Tag tag_of_json(const nlohmann::json& value, int depth) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_boolean()) return static_cast<std::int8_t>(value.get<bool>());
    if (value.is_number()) return value.dump();
    if (value.is_null() || depth == 2 * kDeepestComponent) return {};
    if (value.is_array()) {
        nbt::List list;
        for (const nlohmann::json& element : value) list.push_back(tag_of_json(element, depth + 1));
        return list;
    }
    nbt::Compound compound;
    for (auto entry = value.begin(); entry != value.end(); ++entry)
        compound.entries.push_back({entry.key(), tag_of_json(entry.value(), depth + 1)});
    return compound;
}

// Before 1.8 a line was plain text, and "[1]" or "42" is likelier to be that than JSON.
nbt::Tag component_of_old_line(const std::string& line) {
    if (line == "null") return {};
    const nlohmann::json value = nlohmann::json::parse(as_utf8(line), nullptr, false);
    const nlohmann::json& first = value.is_array() && !value.empty() ? value.front() : value;
    if (first.is_string() || first.is_object() || (first.is_array() && !first.empty()))
        return tag_of_json(value, 0);
    return line;
}

// `outer` is the style that "reset" returns to.
void apply_formatting_code(char32_t code, const TextStyle& outer, TextStyle& style) {
    if (code >= 'A' && code <= 'Z') code += 'a' - 'A';
    if (code == 'r') style = outer;
    const auto colour = std::ranges::find(kChatColours, code, &ChatColour::code);
    if (colour != kChatColours.end()) style = {.colour = colour_of_hex(colour->hex)};
    const auto found = std::ranges::find(kStyleSwitches, code, &StyleSwitch::code);
    if (found != kStyleSwitches.end()) style.*found->member = true;
}

void append_characters(std::string_view bytes, const TextStyle& outer, TextLine& line) {
    constexpr char32_t kSectionSign = 0xA7;
    const std::string text = as_utf8(bytes);
    TextStyle style = outer;
    for (auto at = text.begin(); at != text.end() && line.size() < kLongestSignLine;) {
        const char32_t code = utf8::next(at, text.end());
        if (code != kSectionSign) {
            line.push_back({std::max(code, U' '), style});
        } else if (at != text.end()) {
            apply_formatting_code(utf8::next(at, text.end()), outer, style);
        }
    }
}

TextStyle style_of_component(const nbt::Compound& component, TextStyle style) {
    if (const auto* name = component.find<std::string>("color")) {
        const auto named = std::ranges::find(kChatColours, *name, &ChatColour::name);
        if (named != kChatColours.end()) style.colour = colour_of_hex(named->hex);
        if (const std::optional<Rgba> colour = parse_colour(*name))
            style.colour = Rgba{colour->r, colour->g, colour->b, 255};
    }
    for (const StyleSwitch& option : kStyleSwitches) {
        if (const std::optional<std::int64_t> value = component.find_integer(option.name))
            style.*option.member = *value != 0;
    }
    return style;
}

// Returns the component's own style, which those after it in a list inherit.
TextStyle append_component(const nbt::Tag& component, TextStyle style, int depth, TextLine& line) {
    if (depth == kDeepestComponent || line.size() == kLongestSignLine) return style;
    if (const auto* text = component.as<std::string>()) {
        append_characters(*text, style, line);
    } else if (const std::optional<std::int64_t> number = component.integer()) {
        append_characters(std::to_string(*number), style, line);
    } else if (const auto* list = component.as<nbt::List>()) {
        for (const nbt::Tag& part : *list) {
            const TextStyle own = append_component(part, style, depth + 1, line);
            if (&part == &list->front()) style = own;
        }
    } else if (const auto* compound = component.as<nbt::Compound>()) {
        style = style_of_component(*compound, style);
        // NBT wraps the strings of a mixed list in compounds, under an empty name.
        for (const std::string_view key : {"text", "", "fallback", "translate", "keybind"}) {
            const nbt::Tag* content = compound->find_tag(key);
            if (content == nullptr) continue;
            append_component(*content, style, depth + 1, line);
            break;
        }
        if (const auto* extra = compound->find<nbt::List>("extra")) {
            for (const nbt::Tag& part : *extra) append_component(part, style, depth + 1, line);
        }
    }
    return style;
}

TextLine read_sign_line(const nbt::Tag& message, bool may_be_json) {
    TextLine line;
    const auto* text = message.as<std::string>();
    if (text != nullptr && may_be_json) {
        append_component(component_of_old_line(*text), {}, 0, line);
    } else {
        append_component(message, {}, 0, line);
    }
    return line;
}

SignText blank_sign_text(const nbt::Compound& tags, std::string_view dye_key, std::string_view glow_key) {
    SignText text{.glowing = tags.find_integer(glow_key).value_or(0) != 0};
    const auto* name = tags.find<std::string>(dye_key);
    if (const Dye* dye = name == nullptr ? nullptr : dye_named(*name)) text.dye = colour_of_hex(dye->ink);
    return text;
}

// Before 1.20.
SignText read_one_sided_sign(const nbt::Compound& sign) {
    SignText text = blank_sign_text(sign, "Color", "GlowingText");
    for (int number = 0; number < kSignLines; ++number) {
        if (const nbt::Tag* message = sign.find_tag("Text" + std::to_string(number + 1)))
            text.lines[number] = read_sign_line(*message, true);
    }
    return text;
}

}  // namespace

SignText read_sign_text(const BlockEntity& sign, SignSide side) {
    const auto* tags = sign.data.find<nbt::Compound>(side == SignSide::front ? "front_text" : "back_text");
    if (tags == nullptr) return side == SignSide::front ? read_one_sided_sign(sign.data) : SignText();

    SignText text = blank_sign_text(*tags, "color", "has_glowing_text");
    const auto* messages = tags->find<nbt::List>("messages");
    if (messages == nullptr) return text;
    const bool may_be_json = sign.data_version.value_or(0) < kTextAsTagsVersion;
    for (std::size_t number = 0; number < std::min(messages->size(), text.lines.size()); ++number)
        text.lines[number] = read_sign_line((*messages)[number], may_be_json);
    return text;
}

}  // namespace voxatlas
