#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "voxatlas/archive/file_tree.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::detail {

using PackFile = FileTree::Entry;
using PackFiles = std::vector<const PackFile*>;

/// The pack format of the game's version 26.1. It decides which overlays apply.
inline constexpr int kPackFormat = 84;

/// The files of a folder or zip as Minecraft names them, with its overlays laid over them.
struct ResourceIndex {
    using Files = std::map<std::string, const PackFile*, std::less<>>;  ///< By name: "minecraft:block/stone".

    Files blockstates;
    Files models;
    Files textures;
    Files atlases;
    /// The .mcmeta of each image that has one, wherever the image lies.
    std::map<const PackFile*, const PackFile*> mcmetas;
    /// The newest that its pack.mcmeta gives.
    std::optional<int> format;
};

/// A pack.mcmeta that cannot be read is a problem, and the rest is indexed without it.
[[nodiscard]] ResourceIndex index_resources(const FileTree& tree, std::vector<Problem>& problems);

/// Whether a texture's name is in the folder "block", or "blocks" as it was before version 1.13.
[[nodiscard]] bool is_block_texture(std::string_view name);

}  // namespace voxatlas::detail
