#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace voxatlas::app {

using Json = nlohmann::ordered_json;

/// A command's result, for scripts and for people.
struct Report {
    Json json = Json::object();
    std::string text;
    int exit_status = 0;
};

/// Bytes that are not UTF-8, as a file name may hold, become U+FFFD.
[[nodiscard]] std::string to_text(const Json& json);

void print(const Report& report, bool as_json);

/// Takes a terminal's cursor back to the start of its line, and clears that.
inline constexpr std::string_view kEraseLine = "\r\x1B[K";

// These never fail: a message that nobody can read is no reason to stop.
void write_to_stderr(std::string_view text);
void print_notice(std::string_view message);
void print_warning(const std::string& message);
void print_error(std::string_view message);

/// "1,234,567"
[[nodiscard]] std::string with_commas(std::uint64_t number);

}  // namespace voxatlas::app
