#pragma once

#include <filesystem>

#include "voxatlas/export/model.hpp"

namespace voxatlas {

/// Writes a glTF 2.0 binary: one mesh, with a primitive and a material for each pass that has faces, and
/// the atlas inside. A block is a metre. The same model gives the same bytes.
/// @throws Error if the file cannot be written or would pass kMaxModelBytes. The old file then stays.
void write_glb(const std::filesystem::path& path, const Model& model);

}  // namespace voxatlas
