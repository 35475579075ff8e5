#include "app/cli/report.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "voxatlas/core/error.hpp"

namespace voxatlas::app {

std::string to_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

void print(const Report& report, bool as_json) {
    fmt::print("{}", as_json ? to_text(report.json) : report.text);
    if (std::fflush(stdout) != 0) throw Error("cannot write to standard output");
}

void print_warning(const std::string& message) { fmt::print(stderr, "voxatlas: warning: {}\n", message); }

void print_error(std::string_view message) { fmt::print(stderr, "voxatlas: error: {}\n", message); }

std::string with_commas(std::uint64_t number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

}  // namespace voxatlas::app
