#pragma once

#include <string>
#include <vector>

#include "voxatlas/packs/detail/image_cache.hpp"

namespace voxatlas::detail {

using PackFile = FileTree::Entry;
using PackFiles = std::vector<const PackFile*>;

struct Pack {
    const FileTree& tree;
    std::string name;
    PackFiles images;  ///< The candidates; of two with one name, the earlier is taken.
    const ThemeOptions& options;
    ImageCache& cache;

    /// Of a file that the cache has found readable. Decodes it again if the cache keeps no pixels.
    [[nodiscard]] Image pixels_of(const PackFile& file) const;
};

/// One atlas from images that are named after what they show. `kind` becomes the theme's layout name.
[[nodiscard]] LoadedTheme theme_from_named_tiles(const Pack& pack, const std::string& kind);

[[nodiscard]] bool names_a_block(const Pack& pack);

/// Says that the tiles did not fit in one atlas at their own size.
[[nodiscard]] Problem tiles_reduced(const Pack& pack, int from, int to);

/// Of those `files` that the cache holds; 16 if it holds none.
[[nodiscard]] int commonest_width(const Pack& pack, const PackFiles& files);

}  // namespace voxatlas::detail
