#pragma once

#include <string_view>

#include "voxatlas/formats/world_file.hpp"

namespace voxatlas {

/// Reads a MagicaVoxel file: its scene at the first frame, without what is hidden. The file's (x, y, z)
/// becomes (x, z, -y - 1), and colour index i the block vox_colour_state(i), with its material.
[[nodiscard]] WorldFile read_vox(ByteSpan bytes, std::string_view file, const OpenOptions& options = {});

/// Past 256 blocks a side, as several models in a scene.
[[nodiscard]] Bytes write_vox(const WorldFile& world, const SaveOptions& options);

/// What a file with no palette of its own uses.
[[nodiscard]] Palette default_vox_palette();

}  // namespace voxatlas
