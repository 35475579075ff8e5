#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "voxatlas/formats/world_file.hpp"

namespace voxatlas::detail {

/// The Minecraft block states that stand for a world's blocks.
struct MinecraftPalette {
    /// Air, which Litematica needs at 0, and then the rest sorted: a save's ids differ from run to run.
    std::vector<std::string> states;
    /// Into `states`, by BlockId.
    std::vector<std::uint16_t> indices;
};

/// For the blocks that `census` counted, as `data_version` has them. Luanti nodes, .vox colours and blocks
/// that only we have a name for are translated, with a warning.
[[nodiscard]] MinecraftPalette minecraft_palette(const WorldFile& world, const Census& census,
                                                 int data_version, const Warn& warn);

}  // namespace voxatlas::detail
