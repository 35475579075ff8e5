#pragma once

#include <filesystem>

namespace voxatlas::app {

/// Our folders among the user's data and settings. They may not exist yet.
[[nodiscard]] std::filesystem::path data_folder();
[[nodiscard]] std::filesystem::path config_folder();
/// Empty if the user has no home.
[[nodiscard]] std::filesystem::path cache_folder();

}  // namespace voxatlas::app
