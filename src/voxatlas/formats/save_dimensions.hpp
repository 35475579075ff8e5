#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace voxatlas {

/// The dimensions that may have chunks in a Minecraft save's folder or zip, named as OpenOptions takes them.
/// @throws Error if the zip is damaged.
[[nodiscard]] std::vector<std::string> dimensions_of_save(const std::filesystem::path& save);

}  // namespace voxatlas
