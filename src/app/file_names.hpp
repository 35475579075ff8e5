#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace voxatlas::app {

/// The local time, as "20250131-235959".
[[nodiscard]] std::string timestamp();

/// STEM.EXTENSION in `folder`, or else the first of STEM-2.EXTENSION, STEM-3.EXTENSION... that is not taken.
[[nodiscard]] std::filesystem::path unused_path(const std::filesystem::path& folder, std::string_view stem,
                                                std::string_view extension);

[[nodiscard]] bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace voxatlas::app
