#include "voxatlas/packs/detail/json_fields.hpp"

#include <fmt/format.h>

#include <cmath>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/packs/detail/lenient_json.hpp"

namespace voxatlas::detail {
namespace {

std::optional<double> number_within(const nlohmann::json& value, double least, double most) {
    std::optional<double> number;
    if (value.is_number()) number = value.get<double>();
    if (value.is_string()) number = parse_number<double>(value.get_ref<const std::string&>());
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

}  // namespace

nlohmann::json parse_pack_json(ByteSpan bytes, std::string_view file) {
    if (nlohmann::json root = nlohmann::json::parse(as_text(bytes), nullptr, false); !root.is_discarded())
        return root;
    try {
        const std::string written = decode_text(bytes);
        const std::string mended = to_strict_json(written);
        // An error gives a line and a column, which must be those of the file.
        return nlohmann::json::parse(nlohmann::json::accept(mended) ? mended : written, nullptr, true, true);
    } catch (const nlohmann::json::exception& error) {
        const std::string_view reason = error.what();
        throw Error(fmt::format("{}: is not JSON: {:.200}", file, reason.substr(reason.find("] ") + 2)));
    }
}

std::string resource_name(std::string_view text) {
    text = trim(text);
    if (text.starts_with(':')) text.remove_prefix(1);
    return (text.find(':') == std::string_view::npos ? "minecraft:" : "") + lower_case(text);
}

JsonFields::JsonFields(const nlohmann::json& object, std::string_view what, std::string_view file)
    : object_(object), what_(what), file_(file) {
    if (!object.is_object()) fail(fmt::format("{} must be an object, in braces", what));
}

void JsonFields::fail(std::string_view cause) const { throw Error(fmt::format("{}: {}", file_, cause)); }

void JsonFields::fail_at(std::string_view key, std::string_view expected) const {
    fail(fmt::format("\"{}\" of {} must be {}", key, what_, expected));
}

const nlohmann::json* JsonFields::find(std::string_view key) const {
    const auto found = object_.find(key);
    return found == object_.end() || found->is_null() ? nullptr : &*found;
}

const nlohmann::json::object_t& JsonFields::members(std::string_view key) const {
    static const nlohmann::json::object_t kNone;
    const nlohmann::json* value = find(key);
    if (value == nullptr) return kNone;
    if (!value->is_object()) fail_at(key, "an object, in braces");
    return value->get_ref<const nlohmann::json::object_t&>();
}

const nlohmann::json::array_t& JsonFields::list(std::string_view key) const {
    static const nlohmann::json::array_t kNone;
    const nlohmann::json* value = find(key);
    if (value == nullptr) return kNone;
    if (!value->is_array()) fail_at(key, "a list, in brackets");
    return value->get_ref<const nlohmann::json::array_t&>();
}

std::string JsonFields::text(std::string_view key, std::optional<std::string_view> otherwise) const {
    const nlohmann::json* value = find(key);
    if (value == nullptr && otherwise) return std::string(*otherwise);
    if (value == nullptr || !value->is_string()) fail_at(key, "text, in quotes");
    return value->get<std::string>();
}

double JsonFields::number(std::string_view key, double least, double most,
                          std::optional<double> otherwise) const {
    const nlohmann::json* value = find(key);
    const std::optional<double> number = value == nullptr ? otherwise : number_within(*value, least, most);
    if (!number) fail_at(key, fmt::format("a number from {} to {}", least, most));
    return *number;
}

bool JsonFields::flag(std::string_view key, bool otherwise) const {
    const nlohmann::json* value = find(key);
    if (value == nullptr) return otherwise;
    if (value->is_boolean()) return value->get<bool>();
    const std::string word = value->is_string() ? lower_case(text(key)) : "";
    if (word != "true" && word != "false") fail_at(key, "true or false");
    return word == "true";
}

glm::vec4 JsonFields::numbers(std::string_view key, int count, double least, double most) const {
    const nlohmann::json* value = find(key);
    const bool is_list = value != nullptr && value->is_array() && std::ssize(*value) == count;
    glm::vec4 numbers(0);
    for (int index = 0; index < count; ++index) {
        const std::optional<double> number =
            is_list ? number_within((*value)[index], least, most) : std::nullopt;
        if (!number) fail_at(key, fmt::format("a list of {} numbers from {} to {}", count, least, most));
        numbers[index] = static_cast<float>(*number);
    }
    return numbers;
}

int JsonFields::quarter_turns(std::string_view key) const {
    constexpr double kMostDegrees = 36000;
    const double turns = number(key, -kMostDegrees, kMostDegrees, 0) / 90;
    if (turns != std::floor(turns)) fail_at(key, "a multiple of 90");
    return static_cast<int>(turns) & 3;
}

}  // namespace voxatlas::detail
