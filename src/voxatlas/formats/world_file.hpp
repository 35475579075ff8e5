#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/image/image.hpp"
#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// Entry i is the colour of a .vox file's index i + 1.
using Palette = std::array<Rgba, 256>;

/// What a file held.
struct WorldFile {
    std::string format;  ///< For people: "MagicaVoxel 150".
    std::shared_ptr<const ChunkSource> source;
    std::optional<Palette> palette;
};

struct OpenOptions {
    BlockTableOptions blocks;
};

/// Whether `path` starts as a world does, rather than as an image or a pack.
[[nodiscard]] bool is_world_file(const std::filesystem::path& path);

/// Opens a world of any format that we read, told by its content.
/// @throws Error if the file is missing, damaged, of another kind or past the limits.
[[nodiscard]] WorldFile open_world(const std::filesystem::path& path, const OpenOptions& options = {});

/// The same from memory. `file` is the name that errors give.
[[nodiscard]] WorldFile read_world(ByteSpan bytes, std::string_view file, const OpenOptions& options = {});

}  // namespace voxatlas
