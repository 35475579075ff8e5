#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/packs/detail/image_cache.hpp"
#include "voxatlas/packs/detail/resource_index.hpp"

namespace voxatlas::detail {

/// One source of a theme, while it is being loaded.
struct Pack {
    std::string name;
    ImageCache* cache = nullptr;
    std::unique_ptr<FileTree> tree;  ///< Null for an atlas image.
    ResourceIndex resources;
    bool is_resource_pack = false;  ///< It has Minecraft's folders. If not, only its files' names count.
    PackFiles images;               ///< Those that may be meant for blocks, the least deep first.
    std::map<std::string, const PackFile*, std::less<>> by_name;  ///< Those that go by their stem alone.
    std::optional<Theme> atlas;  ///< If it is one image and a layout: those, without what they lack.

    /// Whether it is from before version 1.13, when blocks and their properties had other names.
    [[nodiscard]] bool has_old_names() const;
    /// Of a file that the cache has found readable. Decodes it again if the cache keeps no pixels.
    [[nodiscard]] Image pixels_of(const PackFile& file) const;
};

/// The top one first.
using PackStack = std::deque<Pack>;

/// Lists the files of a folder, a zip or a sprite library.
[[nodiscard]] Pack open_pack(std::string name, std::unique_ptr<FileTree> tree, ImageCache& cache,
                             std::vector<Problem>& problems);

/// If no pack has blocks of its own, one with no textures in the game's namespace may still be meant for the
/// game's blocks.
void offer_other_namespaces(PackStack& packs);

/// Whether a PackFile::full_name is of the pack with that name.
[[nodiscard]] bool is_in_pack(std::string_view file, std::string_view pack);

/// The most frequent of `sizes`, or 16 if there is none. A tie goes to the larger.
[[nodiscard]] int commonest_size(const std::vector<int>& sizes);

}  // namespace voxatlas::detail
