#pragma once

#include <string>

#include "voxatlas/archive/file_tree.hpp"
#include "voxatlas/packs/detail/image_cache.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::detail {

/// Tells which kind of pack a folder or zip is, and makes a theme of it.
[[nodiscard]] LoadedTheme theme_from_pack(const FileTree& tree, const std::string& name,
                                          const ThemeOptions& options, ImageCache& cache);

}  // namespace voxatlas::detail
