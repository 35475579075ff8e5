#pragma once

#include <filesystem>

namespace voxatlas::app {

/// Our folders among the user's data and settings. They may not exist yet.
[[nodiscard]] std::filesystem::path data_folder();
[[nodiscard]] std::filesystem::path config_folder();

}  // namespace voxatlas::app
