#pragma once

#include <string_view>

#include "voxatlas/formats/world_file.hpp"

namespace voxatlas {

/// MCEdit schematics (.schematic), which hold the numeric ids of Minecraft before 1.13.
[[nodiscard]] WorldFile read_legacy_schematic(const nbt::Document& document, std::string_view file,
                                              const OpenOptions& options);

}  // namespace voxatlas
