#include "voxatlas/packs/load_theme.hpp"

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/packs/detail/atlas_source.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"
#include "voxatlas/packs/detail/library_tree.hpp"
#include "voxatlas/packs/detail/pack_source.hpp"
#include "voxatlas/packs/detail/review.hpp"
#include "voxatlas/packs/save_theme.hpp"
#include "voxatlas/sprites/library_reader.hpp"

namespace voxatlas {
namespace {

namespace fs = std::filesystem;

detail::AtlasSource open_atlas_image(const fs::path& path, const ThemeOptions& options) {
    detail::AtlasSource source{.name = path.string(), .image = read_image(path)};
    std::error_code error;
    if (!options.layout && fs::exists(layout_path_of(path), error))
        source.layout = load_layout(layout_path_of(path).string());
    source.read_frames = [path] { return read_image(frames_path_of(path)); };
    return source;
}

std::string short_name(const fs::path& source) {
    std::error_code error;
    const fs::path whole = fs::absolute(source, error).lexically_normal();
    return (whole.has_filename() ? whole : whole.parent_path()).filename().string();
}

}  // namespace

ThemeLoader::ThemeLoader(fs::path source, ThemeOptions options)
    : source_(std::move(source)),
      options_(std::move(options)),
      cache_(std::make_unique<detail::ImageCache>(!options_.findings_only)) {}

ThemeLoader::~ThemeLoader() = default;

LoadedTheme ThemeLoader::load() {
    std::unique_ptr<FileTree> tree;
    if (FileTree::is_tree(source_)) {
        tree = FileTree::open(source_);
    } else if (LibraryReader::is_library(source_)) {
        tree = detail::open_library_as_tree(source_);
    }
    LoadedTheme loaded = tree ? detail::theme_from_pack(*tree, source_.string(), options_, *cache_)
                              : detail::theme_from_atlas(open_atlas_image(source_, options_), options_);
    loaded.theme.name = short_name(source_);
    return loaded;
}

std::vector<fs::path> ThemeLoader::inputs() const {
    return {source_, options_.layout ? fs::path(*options_.layout) : layout_path_of(source_),
            frames_path_of(source_)};
}

Theme builtin_theme(std::string_view name) {
    return detail::embedded_theme(name);
}

Theme with_warnings(LoadedTheme loaded, const Warn& warn) {
    for (const Problem& problem : loaded.problems) {
        if (problem.lost_art && warn) warn(problem.text());
    }
    return std::move(loaded.theme);
}

Theme palette_theme(std::span<const Rgba, 256> colours) {
    constexpr int kTileSize = 4;
    Theme theme{
        .name = "palette", .layout = "numbered", .atlas = {Image(16 * kTileSize, 16 * kTileSize), Grid()}};
    for (int index = 0; index < 256; ++index) {
        const Rgba colour = colours[index];
        theme.atlas.set_pixels(tile_at(index, Grid()), Image(1, 1, {colour.r, colour.g, colour.b, 255}));
    }
    return theme;
}

}  // namespace voxatlas
