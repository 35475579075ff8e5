#pragma once

#include <glm/vec4.hpp>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "voxatlas/core/bytes.hpp"

namespace voxatlas::detail {

/// A pack's JSON file, with the slips that to_strict_json() forgives.
/// @throws Error, with the line of the mistake.
[[nodiscard]] nlohmann::json parse_pack_json(ByteSpan bytes, std::string_view file);

/// "Block/Stone" as "minecraft:block/stone".
[[nodiscard]] std::string resource_name(std::string_view text);

/// The fields of one JSON object. A field that is null counts as absent, and a number or a truth value may
/// stand in quotes. Each call throws an Error that names the file and the key if the value is of another
/// kind.
class JsonFields {
public:
    /// `what` names the object in messages: "an element".
    JsonFields(const nlohmann::json& object, std::string_view what, std::string_view file);

    [[noreturn]] void fail(std::string_view cause) const;

    /// Null if it is absent.
    [[nodiscard]] const nlohmann::json* find(std::string_view key) const;
    /// Empty if it is absent.
    [[nodiscard]] const nlohmann::json::object_t& members(std::string_view key) const;
    [[nodiscard]] const nlohmann::json::array_t& list(std::string_view key) const;

    /// Without `otherwise`, the field is required.
    [[nodiscard]] std::string text(std::string_view key,
                                   std::optional<std::string_view> otherwise = {}) const;
    [[nodiscard]] double number(std::string_view key, double least, double most,
                                std::optional<double> otherwise = {}) const;
    [[nodiscard]] bool flag(std::string_view key, bool otherwise) const;
    /// A required list of `count` numbers, at most 4.
    [[nodiscard]] glm::vec4 numbers(std::string_view key, int count, double least, double most) const;
    /// From 0 to 3, of a field in degrees.
    [[nodiscard]] int quarter_turns(std::string_view key) const;

    /// Of an object inside this one.
    [[nodiscard]] JsonFields inner(const nlohmann::json& object, std::string_view what) const {
        return {object, what, file_};
    }

private:
    [[noreturn]] void fail_at(std::string_view key, std::string_view expected) const;

    const nlohmann::json& object_;
    std::string_view what_;
    std::string_view file_;
};

}  // namespace voxatlas::detail
