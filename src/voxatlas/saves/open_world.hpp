#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "voxatlas/formats/world_file.hpp"

namespace voxatlas {

/// Whether `path` starts as a world does, rather than as an image or a pack.
[[nodiscard]] bool is_world_file(const std::filesystem::path& path);

/// Opens a world of any format that we read, told by its content.
/// @throws Error if the file is missing, damaged, of another kind or past the limits.
[[nodiscard]] WorldFile open_world(const std::filesystem::path& path, const OpenOptions& options = {});

inline constexpr std::array<std::string_view, 6> kWritableExtensions{".vox", ".schem", ".litematic",
                                                                     ".nbt", ".mts",   ".voxatlas"};

/// Writes a bounded world, in the format that the extension names. A failure leaves the old file.
/// @throws Error if the world has no blocks, or more than the format or our reader of it takes.
void save_world(const std::filesystem::path& path, const WorldFile& world, const SaveOptions& options = {});

}  // namespace voxatlas
