#include "app/user_folders.hpp"

#include "voxatlas/core/platform.hpp"

namespace voxatlas::app {

std::filesystem::path data_folder() { return platform::user_data_folder() / "voxatlas"; }

std::filesystem::path config_folder() { return platform::user_config_folder() / "voxatlas"; }

}  // namespace voxatlas::app
