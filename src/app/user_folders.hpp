#pragma once

#include <filesystem>

namespace voxatlas::app {

/// Our folders under $XDG_DATA_HOME and $XDG_CONFIG_HOME, or their defaults in the home folder.
/// They may not exist yet.
[[nodiscard]] std::filesystem::path data_folder();
[[nodiscard]] std::filesystem::path config_folder();

}  // namespace voxatlas::app
