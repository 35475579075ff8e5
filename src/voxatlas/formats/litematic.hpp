#pragma once

#include <string_view>

#include "voxatlas/formats/world_file.hpp"

namespace voxatlas {

/// Litematica schematics (.litematic).
[[nodiscard]] WorldFile read_litematic(const nbt::Document& document, std::string_view file,
                                       const OpenOptions& options);
[[nodiscard]] Bytes write_litematic(const WorldFile& world, const SaveOptions& options);

}  // namespace voxatlas
