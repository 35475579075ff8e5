#include "app/cli/report.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <system_error>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/platform.hpp"

namespace voxatlas::app {

std::string to_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

void print(const Report& report, bool as_json) {
    const std::string text = as_json ? to_text(report.json) : report.text;
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
    // A reader such as "head" has all that it wants.
    if (platform::last_error() != std::errc::broken_pipe) throw Error("cannot write to standard output");
}

void write_to_stderr(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void print_notice(std::string_view message) {
    const std::string_view over_progress_bar = platform::stderr_is_terminal() ? kEraseLine : "";
    write_to_stderr(fmt::format("{}voxatlas: {}\n", over_progress_bar, message));
}

void print_warning(const std::string& message) { print_notice("warning: " + message); }

void print_error(std::string_view message) {
    print_notice(fmt::format("error: {}", message));
    platform::show_unseen_error(std::string(message));
}

std::string with_commas(std::uint64_t number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

}  // namespace voxatlas::app
