#include "app/user_folders.hpp"

#include "voxatlas/core/platform.hpp"

namespace voxatlas::app {

std::filesystem::path data_folder() { return platform::user_data_folder() / "voxatlas"; }

std::filesystem::path config_folder() { return platform::user_config_folder() / "voxatlas"; }

std::filesystem::path cache_folder() {
    const std::filesystem::path caches = platform::user_cache_folder();
    return caches.is_absolute() ? caches / "voxatlas" : "";
}

}  // namespace voxatlas::app
