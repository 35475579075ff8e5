#include "voxatlas/packs/detail/pack_source.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/packs/detail/animation_files.hpp"
#include "voxatlas/packs/detail/atlas_source.hpp"
#include "voxatlas/packs/detail/named_tiles.hpp"

namespace voxatlas::detail {
namespace {

std::string folder_of(const PackFile& file) {
    return '/' + lower_case(file.path.substr(0, file.path.size() - file.file_name().size()));
}

// Least deep first, so that a pack's own files come before those of its extras and variants.
PackFiles images_in(const FileTree& tree) {
    PackFiles images;
    for (const PackFile& file : tree.entries()) {
        if (has_image_extension(file.path)) images.push_back(&file);
    }
    std::ranges::stable_sort(images, {},
                             [](const PackFile* file) { return std::ranges::count(file->path, '/'); });
    return images;
}

// What lies above "textures/block" varies. Minecraft's own namespace goes before those of mods.
PackFiles minecraft_block_textures(PackFiles images) {
    std::erase_if(images, [](const PackFile* file) {
        const std::string folder = folder_of(*file);
        return !folder.ends_with("/textures/block/") && !folder.ends_with("/textures/blocks/");
    });
    std::stable_partition(images.begin(), images.end(), [](const PackFile* file) {
        return folder_of(*file).find("/minecraft/") != std::string::npos;
    });
    return images;
}

const PackFile* file_beside(const FileTree& tree, const PackFile& neighbour, const std::string& name) {
    const auto found = std::ranges::find_if(tree.entries(), [&](const PackFile& file) {
        return lower_case(file.file_name()) == name && folder_of(file) == folder_of(neighbour);
    });
    return found == tree.entries().end() ? nullptr : &*found;
}

std::optional<Layout> layout_beside(const FileTree& tree, const PackFile& image, const std::string& name) {
    const PackFile* file = file_beside(tree, image, name);
    return file == nullptr
               ? std::nullopt
               : std::optional(parse_layout(tree.read(*file, limits::kTextBytes), file->full_name));
}

// ClassiCube's packs, and Minecraft's up to 1.4.
LoadedTheme theme_from_terrain_png(const FileTree& tree, const PackFile& terrain,
                                   const ThemeOptions& options) {
    AtlasSource source{terrain.full_name, decode_entry(tree, terrain),
                       layout_beside(tree, terrain, "terrain.toml")};
    if (const PackFile* frames = file_beside(tree, terrain, "terrain.frames.png"))
        source.read_frames = [&, frames] { return decode_entry(tree, *frames); };

    std::vector<Problem> problems;
    if (const PackFile* list = file_beside(tree, terrain, "animations.txt")) {
        const PackFile* frames = file_beside(tree, terrain, "animations.png");
        try {
            source.animations =
                read_animations_txt(tree.read(*list, limits::kTextBytes), list->full_name,
                                    frames != nullptr ? decode_entry(tree, *frames) : Image(), problems);
        } catch (const Error& error) {
            problems.push_back(unreadable(frames != nullptr ? *frames : *list, error.what()));
        }
    }
    LoadedTheme loaded = theme_from_atlas(std::move(source), options);
    loaded.problems.insert(loaded.problems.begin(), problems.begin(), problems.end());
    return loaded;
}

std::optional<int> number_in_name(const PackFile& file) {
    const std::string_view stem = file.stem();
    const std::size_t first = std::min(stem.find_first_of("0123456789"), stem.size());
    return parse_number<int>(stem.substr(first, stem.find_first_not_of("0123456789", first) - first));
}

// Each image's index in an atlas, if every one has a number of its own, as "atlas split" writes them.
std::optional<std::map<int, const PackFile*>> numbered(const PackFiles& images) {
    std::map<int, const PackFile*> by_number, by_index;
    for (const PackFile* file : images) {
        const std::optional<int> number = number_in_name(*file);
        if (!number || *number > 16 * kMaxGridSide - 1 || !by_number.emplace(*number, file).second)
            return std::nullopt;
    }
    for (const auto& [number, file] : by_number) by_index[number - (by_number.contains(0) ? 0 : 1)] = file;
    return by_index.empty() ? std::nullopt : std::optional(by_index);
}

LoadedTheme theme_from_numbered_tiles(const Pack& pack, const std::map<int, const PackFile*>& tiles) {
    std::vector<Problem> problems;
    pack.cache.refresh(pack.tree, pack.images, problems);
    AtlasSource source{
        pack.name, {}, layout_beside(pack.tree, *pack.images.front(), "layout.toml")};
    const int columns =
        pack.options.grid.value_or(source.layout ? source.layout->grid.value_or(Grid()) : Grid()).columns;
    const Grid grid{columns, std::clamp(tiles.rbegin()->first / columns + 1, 16, kMaxGridSide)};
    const int usual_size = commonest_width(pack, pack.images);
    const int size = std::min(usual_size, limits::kImageSide / std::max(grid.columns, grid.rows));
    if (size < usual_size) problems.push_back(tiles_reduced(pack, usual_size, size));

    Atlas atlas{Image(grid.columns * size, grid.rows * size), grid};
    for (const auto& [index, file] : tiles) {
        if (pack.cache.summary_of(*file) == nullptr || index >= grid.tiles()) continue;
        atlas.set_pixels(tile_at(index, grid), pack.pixels_of(*file));
        source.origins[tile_at(index, grid)] = file->full_name;
    }
    source.image = std::move(atlas.image);
    source.grid = grid;
    LoadedTheme loaded = theme_from_atlas(std::move(source), pack.options);
    loaded.problems.insert(loaded.problems.begin(), problems.begin(), problems.end());
    return loaded;
}

}  // namespace

LoadedTheme theme_from_pack(const FileTree& tree, const std::string& name, const ThemeOptions& options,
                            ImageCache& cache) {
    Pack pack{tree, name, images_in(tree), options, cache};
    if (PackFiles blocks = minecraft_block_textures(pack.images); !blocks.empty()) {
        pack.images = std::move(blocks);
        return theme_from_named_tiles(pack, "minecraft pack");
    }
    const auto terrain = std::ranges::find_if(
        pack.images, [](const PackFile* file) { return lower_case(file->stem()) == "terrain"; });
    if (terrain != pack.images.end()) return theme_from_terrain_png(tree, **terrain, options);
    if (const auto tiles = numbered(pack.images); tiles && !names_a_block(pack))
        return theme_from_numbered_tiles(pack, *tiles);

    const bool luanti = std::ranges::any_of(
        pack.images, [](const PackFile* file) { return lower_case(file->stem()).starts_with("default_"); });
    return theme_from_named_tiles(pack, luanti ? "luanti pack" : "named tiles");
}

}  // namespace voxatlas::detail
