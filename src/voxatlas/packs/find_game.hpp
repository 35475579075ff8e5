#pragma once

#include <filesystem>
#include <span>

namespace voxatlas {

/// The jar of the newest version of Minecraft in these launchers' folders, by the day on which it was
/// released.
/// @throws Error, listing the folders, if there is none.
[[nodiscard]] std::filesystem::path find_game(std::span<const std::filesystem::path> launchers);

/// find_game() for the word "game", and any other path as it is.
[[nodiscard]] std::filesystem::path base_path(const std::filesystem::path& given);

}  // namespace voxatlas
