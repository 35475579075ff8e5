#pragma once

#include <string_view>

#include "voxatlas/formats/world_file.hpp"

namespace voxatlas {

/// Sponge schematics (.schem), versions 1 to 3.
[[nodiscard]] WorldFile read_sponge(const nbt::Document& document, std::string_view file,
                                    const OpenOptions& options);
[[nodiscard]] Bytes write_sponge(const WorldFile& world, const SaveOptions& options);

}  // namespace voxatlas
