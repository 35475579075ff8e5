#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/formats/nbt.hpp"
#include "voxatlas/image/image.hpp"
#include "voxatlas/look/theme.hpp"
#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// Entry i is the colour of a .vox file's index i + 1.
using Palette = std::array<Rgba, 256>;

/// A chest's items or a sign's text. `data` has its "id", and no position.
struct BlockEntity {
    glm::ivec3 position;
    nbt::Compound data;
};

/// A mob or a painting. `data` has its "id"; `position` counts, and not any "Pos" in it.
struct Entity {
    glm::dvec3 position;
    nbt::Compound data;
};

/// What a file held. Positions are those of `source`.
struct WorldFile {
    std::string format;  ///< For people: "MagicaVoxel 150".
    std::shared_ptr<const ChunkSource> source;
    std::optional<Palette> palette;
    std::optional<glm::dvec3> spawn;  ///< Of a save, which streams and keeps its coordinates.
    std::optional<int> data_version;  ///< Minecraft's, if the block states are of that version.
    std::vector<BlockEntity> block_entities;
    std::vector<Entity> entities;
};

struct OpenOptions {
    BlockTableOptions blocks;
    /// Hears of damage that leaves the rest readable. A save calls it later too, from any thread.
    Warn warn;
};

/// Whether `path` starts as a build does: a world that is one file, and is read whole.
[[nodiscard]] bool is_build_file(const std::filesystem::path& path);

/// Opens a build of any format that we read, told by its content.
/// @throws Error if the file is missing, damaged, of another kind or past the limits.
[[nodiscard]] WorldFile open_build(const std::filesystem::path& path, const OpenOptions& options = {});

/// The same from memory. `file` is the name that errors give.
[[nodiscard]] WorldFile read_world(ByteSpan bytes, std::string_view file, const OpenOptions& options = {});

struct SaveOptions {
    const Theme* theme = nullptr;  ///< Gives blocks their colours in a .vox file. Null: the default theme.
    Warn warn;                     ///< Hears of whatever the format cannot hold.
    int threads = 0;
    std::string file;  ///< The name that messages give; save_world() sets it.
};

}  // namespace voxatlas
