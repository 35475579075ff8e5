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
#include "voxatlas/core/progress.hpp"
#include "voxatlas/formats/nbt.hpp"
#include "voxatlas/image/image.hpp"
#include "voxatlas/look/theme.hpp"
#include "voxatlas/world/block_entity.hpp"
#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// Entry i is the colour of a .vox file's index i + 1.
using Palette = std::array<Rgba, 256>;

/// A mob or a painting. `data` has its "id"; `position` counts, and not any "Pos" in it.
struct Entity {
    glm::dvec3 position;
    nbt::Compound data;
    std::optional<int> data_version;  ///< As a BlockEntity's.
};

/// What a file held. Positions are those of `source`, which has the block entities.
struct WorldFile {
    std::string format;  ///< For people: "MagicaVoxel 150".
    std::shared_ptr<const ChunkSource> source;
    std::optional<Palette> palette;
    std::optional<glm::dvec3> spawn;  ///< Of a save, which streams and keeps its coordinates.
    std::optional<int> data_version;  ///< Minecraft's, from 1.13 on. The block states are today's even so.
    std::vector<Entity> entities;
    /// Of a Minecraft save: "overworld", "nether", "end", "DIM7" or "namespace:name".
    std::string dimension;
};

struct OpenOptions {
    BlockTableOptions blocks;
    /// Hears of damage that leaves the rest readable. A save calls it later too, from any thread.
    Warn warn;
    /// Of a Minecraft save: "overworld", "nether", "end" or any other's name. Empty: the first that it has.
    std::string dimension;
    /// With no `dimension`, take the one that the save's player is in.
    bool follow_player = false;
    /// Where a Minecraft save keeps its coarse levels for the next time. Empty: nowhere.
    std::filesystem::path cache_folder;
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
    /// Hears how far the work is.
    Progress progress;
};

/// @throws Error, which says that `file` was not written since it would be empty.
[[noreturn]] void fail_without_blocks(std::string_view file);

}  // namespace voxatlas
