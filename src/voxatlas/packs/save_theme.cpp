#include "voxatlas/packs/save_theme.hpp"

#include <cmath>
#include <deque>

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/packs/atlas_builder.hpp"
#include "voxatlas/packs/layout.hpp"

namespace voxatlas {
namespace {

Image sheet_of_frames(const Theme& theme, Layout& layout) {
    std::size_t count = 0;
    for (const auto& [tile, animation] : theme.animations) count += animation.frames.size();
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const Grid grid{columns, static_cast<int>((count + columns - 1) / columns)};
    Atlas sheet{Image(grid.columns * theme.atlas.tile_width(), grid.rows * theme.atlas.tile_height()), grid};
    int next = 0;
    for (const auto& [tile, animation] : theme.animations) {
        LayoutAnimation& entry =
            layout.animations.emplace_back(LayoutAnimation{.tile = tile.tile, .separate = true});
        for (const auto [frame, ticks] : animation.steps)
            entry.steps.emplace_back(tile_at(next + frame, grid), ticks);
        for (const Image& frame : animation.frames) sheet.set_pixels(tile_at(next++, grid), frame);
    }
    return sheet.image;
}

}  // namespace

std::filesystem::path layout_path_of(const std::filesystem::path& image) {
    return std::filesystem::path(image).replace_extension(".toml");
}

std::filesystem::path frames_path_of(const std::filesystem::path& image) {
    return std::filesystem::path(image).replace_extension(".frames.png");
}

bool has_our_layout(const std::filesystem::path& image) {
    return file_starts_with(layout_path_of(image), "# A voxatlas layout. Tiles are");
}

void save_theme(const Theme& theme, const std::filesystem::path& image) {
    // All are written before any is renamed, so that a full disk cannot leave an image with another's layout.
    std::deque<ReplacementFile> files;
    const auto write = [&](const std::filesystem::path& path, ByteSpan bytes) {
        files.emplace_back(path).file().write(0, bytes);
    };
    Layout layout{.grid = theme.atlas.grid, .texture_map = theme.texture_map};
    write(image, encode_png(theme.atlas.image));
    if (!theme.animations.empty()) write(frames_path_of(image), encode_png(sheet_of_frames(theme, layout)));
    write(layout_path_of(image), as_bytes(format_layout(layout)));
    for (ReplacementFile& file : files) file.commit();
}

}  // namespace voxatlas
