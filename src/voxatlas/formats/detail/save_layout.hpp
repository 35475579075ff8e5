#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxatlas/formats/detail/save_tree.hpp"

/// Where a Minecraft save keeps its dimensions.
namespace voxatlas::detail {

inline constexpr std::string_view kLevelFile = "level.dat";

/// Region files by their z and x, in that order.
using RegionFiles = std::map<std::pair<int, int>, std::filesystem::path>;

struct Dimension {
    std::string name;                  ///< As WorldFile::dimension.
    std::filesystem::path level_file;  ///< It need not exist.
    RegionFiles regions;
    bool may_hold_chunks = true;  ///< find_dimensions() tells by the sizes of the files.
};

/// The dimension whose regions lie in `folder`.
[[nodiscard]] Dimension dimension_at(const SaveTree& tree, const std::filesystem::path& folder);

/// Those with region files in a save's folder, or a dimension's. The overworld is first, and those that have
/// no chunks are last.
[[nodiscard]] std::vector<Dimension> find_dimensions(const SaveTree& tree,
                                                     const std::filesystem::path& folder);

/// "nether" for "minecraft:the_nether", and so on. Any other name stays as it is.
[[nodiscard]] std::string short_dimension_name(std::string_view name);

/// Whether a user who writes `wanted` may mean the dimension `name`.
[[nodiscard]] bool names_dimension(std::string_view wanted, std::string_view name);

/// Such as "a Luanti world", if `folder` holds a world that is not in Anvil's regions.
[[nodiscard]] std::optional<std::string_view> unsupported_world_in(const SaveTree& tree,
                                                                   const std::filesystem::path& folder);

/// The folder nearest the top of a zip that holds a world of any kind.
[[nodiscard]] std::optional<std::filesystem::path> find_world_in_zip(const SaveTree& tree,
                                                                     const std::filesystem::path& zip);

}  // namespace voxatlas::detail
