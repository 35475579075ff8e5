#include "voxatlas/packs/load_theme.hpp"

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/packs/detail/atlas_in_pack.hpp"
#include "voxatlas/packs/detail/atlas_source.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"
#include "voxatlas/packs/detail/library_tree.hpp"
#include "voxatlas/packs/detail/stacked_theme.hpp"
#include "voxatlas/packs/find_game.hpp"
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

detail::Pack open_source(const fs::path& path, const ThemeOptions& options, detail::ImageCache& cache,
                         std::vector<Problem>& problems) {
    const bool is_tree = FileTree::is_tree(path);
    if (!is_tree && !LibraryReader::is_library(path))
        return {.name = path.string(),
                .atlas = detail::theme_of_atlas(open_atlas_image(path, options), options, problems)};
    detail::Pack pack = detail::open_pack(
        path.string(), is_tree ? FileTree::open(path) : detail::open_library_as_tree(path), cache, problems);
    if (std::optional<detail::AtlasSource> image = detail::atlas_in_pack(pack, options, problems))
        pack.atlas = detail::theme_of_atlas(*std::move(image), options, problems);
    return pack;
}

}  // namespace

ThemeLoader::ThemeLoader(const fs::path& source, ThemeOptions options) : options_(std::move(options)) {
    if (!source.empty() || options_.bases.empty()) sources_.push_back(source);
    for (const fs::path& base : options_.bases) sources_.push_back(base_path(base));
    caches_.resize(sources_.size(), detail::ImageCache(!options_.findings_only));
}

ThemeLoader::~ThemeLoader() = default;

LoadedTheme ThemeLoader::load() {
    LoadedTheme loaded;
    detail::PackStack packs;
    // A layout and a grid are meant for the top source alone.
    const ThemeOptions for_bases;
    for (std::size_t index = 0; index < sources_.size(); ++index)
        packs.push_back(
            open_source(sources_[index], index == 0 ? options_ : for_bases, caches_[index], loaded.problems));
    detail::make_stacked_theme(std::move(packs), options_, loaded);
    loaded.theme.name = short_name(sources_.front());
    return loaded;
}

std::vector<fs::path> ThemeLoader::inputs() const {
    std::vector<fs::path> inputs;
    for (const fs::path& source : sources_) {
        const bool has_given_layout = options_.layout && inputs.empty();
        inputs.insert(inputs.end(),
                      {source, has_given_layout ? fs::path(*options_.layout) : layout_path_of(source),
                       frames_path_of(source)});
    }
    return inputs;
}

Theme builtin_theme(std::string_view name) { return detail::embedded_theme(name); }

Theme with_warnings(LoadedTheme loaded, const Warn& warn) {
    for (const Problem& problem : loaded.problems) {
        if (problem.lost_art && !problem.deferred && warn) warn(problem.text());
    }
    return std::move(loaded.theme);
}

Theme palette_theme(std::span<const Rgba, 256> colours) {
    constexpr int kTileSize = 4;
    Theme theme{
        .name = "palette", .layout = "numbered", .atlas = {Image(16 * kTileSize, 16 * kTileSize), Grid()}};
    for (int index = 0; index < 256; ++index) {
        Rgba colour = colours[index];
        // Only glass shows its alpha. Some exporters leave it at 0 for every colour.
        if (colour.a == 0) colour.a = 255;
        theme.atlas.set_pixels(tile_at(index, Grid()), Image(1, 1, colour));
    }
    return theme;
}

}  // namespace voxatlas
