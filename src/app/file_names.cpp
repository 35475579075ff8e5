#include "app/file_names.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <system_error>

#include "voxatlas/core/platform.hpp"

namespace voxatlas::app {

std::string timestamp() { return fmt::format("{:%Y%m%d-%H%M%S}", platform::local_time()); }

std::filesystem::path unused_path(const std::filesystem::path& folder, std::string_view stem,
                                  std::string_view extension) {
    std::filesystem::path path = folder / fmt::format("{}{}", stem, extension);
    for (int copy = 2; std::filesystem::exists(path); ++copy)
        path = folder / fmt::format("{}-{}{}", stem, copy, extension);
    return path;
}

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code absent;
    return std::filesystem::equivalent(a, b, absent);
}

}  // namespace voxatlas::app
