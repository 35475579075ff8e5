#pragma once

#include <string_view>

#include "voxatlas/formats/world_file.hpp"

namespace voxatlas {

/// Minecraft's structure files (.nbt).
[[nodiscard]] WorldFile read_structure(const nbt::Document& document, std::string_view file,
                                       const OpenOptions& options);
[[nodiscard]] Bytes write_structure(const WorldFile& world, const SaveOptions& options);

}  // namespace voxatlas
