#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace voxatlas {

/// Where the official launcher and Prism keep this user's files, their Flatpaks included. They may not exist.
[[nodiscard]] std::vector<std::filesystem::path> launcher_folders();

/// The jar of the newest version of Minecraft in those folders, by the day on which it was released.
/// @throws Error, listing the folders, if there is none.
[[nodiscard]] std::filesystem::path find_game(std::span<const std::filesystem::path> launchers);

/// find_game() for the word "game", and any other path as it is.
[[nodiscard]] std::filesystem::path base_path(const std::filesystem::path& given);

}  // namespace voxatlas
