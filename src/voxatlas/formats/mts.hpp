#pragma once

#include <string_view>

#include "voxatlas/formats/world_file.hpp"

namespace voxatlas {

/// Luanti schematics (.mts).
[[nodiscard]] WorldFile read_mts(ByteSpan bytes, std::string_view file, const OpenOptions& options);
[[nodiscard]] Bytes write_mts(const WorldFile& world, const SaveOptions& options);

}  // namespace voxatlas
