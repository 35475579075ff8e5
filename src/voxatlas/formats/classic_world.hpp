#pragma once

#include <string_view>

#include "voxatlas/formats/world_file.hpp"

namespace voxatlas {

/// ClassicWorld (.cw), as ClassiCube and its servers save it.
[[nodiscard]] WorldFile read_classic_world(const nbt::Document& document, std::string_view file,
                                           const OpenOptions& options);

}  // namespace voxatlas
