#pragma once

#include <filesystem>
#include <span>

#include "voxatlas/look/theme.hpp"

namespace voxatlas {

/// The files that go with an atlas image: NAME.toml and NAME.frames.png.
[[nodiscard]] std::filesystem::path layout_path_of(const std::filesystem::path& image);
[[nodiscard]] std::filesystem::path frames_path_of(const std::filesystem::path& image);

/// Whether save_theme() wrote the layout beside `image`, in any release. Its frames then count as ours too.
[[nodiscard]] bool has_our_layout(const std::filesystem::path& image);

/// Adds a row for each of LayoutTypes, as programs that read a layout's [blocks] expect. No block's look
/// changes once the result is saved and loaded.
[[nodiscard]] Theme with_every_row(Theme theme);

/// Writes the atlas, its layout and, if any tile is animated, the frames.
/// Loading `image` then gives the same look, but for a pack's models and colour maps.
void save_theme(const Theme& theme, const std::filesystem::path& image);

/// A theme with only the textures that these blocks show.
[[nodiscard]] Theme theme_for_blocks(const Theme& theme, std::span<const Block* const> blocks);

}  // namespace voxatlas
