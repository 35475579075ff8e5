#include "app/user_folders.hpp"

#include <cstdlib>

namespace voxatlas::app {
namespace {

std::filesystem::path path_in_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

// The XDG specification has a relative path ignored. With no home either, the working folder stands in.
std::filesystem::path user_folder(const char* variable, const char* inside_home) {
    const std::filesystem::path chosen = path_in_variable(variable);
    return (chosen.is_absolute() ? chosen : path_in_variable("HOME") / inside_home) / "voxatlas";
}

}  // namespace

std::filesystem::path data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

std::filesystem::path config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }

}  // namespace voxatlas::app
