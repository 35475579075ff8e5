#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "voxatlas/look/theme.hpp"

namespace voxatlas {

/// The files that go with an atlas image: NAME.toml and NAME.frames.png.
[[nodiscard]] std::filesystem::path layout_path_of(const std::filesystem::path& image);
[[nodiscard]] std::filesystem::path frames_path_of(const std::filesystem::path& image);

/// Whether save_theme() wrote the layout beside `image`, in any release. Its frames then count as ours too.
[[nodiscard]] bool has_our_layout(const std::filesystem::path& image);

/// Writes the atlas, its layout and, if any tile is animated, the frames.
/// Loading `image` then gives the same look.
void save_theme(const Theme& theme, const std::filesystem::path& image);

}  // namespace voxatlas
