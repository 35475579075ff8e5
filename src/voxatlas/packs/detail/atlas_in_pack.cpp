#include "voxatlas/packs/detail/atlas_in_pack.hpp"

#include <algorithm>
#include <map>
#include <string_view>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/packs/detail/animation_files.hpp"
#include "voxatlas/packs/detail/pictures.hpp"
#include "voxatlas/packs/detail/texture_names.hpp"

namespace voxatlas::detail {
namespace {

using NumberedTiles = std::map<int, const PackFile*>;

std::string folder_of(const PackFile& file) {
    return lower_case(file.path.substr(0, file.path.size() - file.file_name().size()));
}

const PackFile* file_beside(const FileTree& tree, const PackFile& neighbour, const std::string& name) {
    const auto found = std::ranges::find_if(tree.entries(), [&](const PackFile& file) {
        return lower_case(file.file_name()) == name && folder_of(file) == folder_of(neighbour);
    });
    return found == tree.entries().end() ? nullptr : &*found;
}

std::optional<Layout> layout_beside(const FileTree& tree, const PackFile& image, const std::string& name) {
    const PackFile* file = file_beside(tree, image, name);
    if (file == nullptr) return std::nullopt;
    return parse_layout(tree.read(*file, limits::kTextBytes), file->full_name);
}

// ClassiCube's packs, and Minecraft's up to 1.4.
AtlasSource read_terrain_png(const FileTree& tree, const PackFile& terrain, std::vector<Problem>& problems) {
    AtlasSource source{terrain.full_name, decode_entry(tree, terrain),
                       layout_beside(tree, terrain, "terrain.toml")};
    if (const PackFile* frames = file_beside(tree, terrain, "terrain.frames.png"))
        source.read_frames = [&tree, frames] { return decode_entry(tree, *frames); };

    const PackFile* list = file_beside(tree, terrain, "animations.txt");
    if (list == nullptr) return source;
    const PackFile* frames = file_beside(tree, terrain, "animations.png");
    try {
        source.animations =
            read_animations_txt(tree.read(*list, limits::kTextBytes), list->full_name,
                                frames != nullptr ? decode_entry(tree, *frames) : Image(), problems);
    } catch (const Error& error) {
        problems.push_back(unreadable(frames != nullptr ? *frames : *list, error.what()));
    }
    return source;
}

std::optional<int> number_in_name(const PackFile& file) {
    const std::string_view stem = file.stem();
    const std::size_t first = std::min(stem.find_first_of("0123456789"), stem.size());
    return parse_number<int>(stem.substr(first, stem.find_first_not_of("0123456789", first) - first));
}

// Each image's index in an atlas, if every one has a number of its own, as "atlas split" writes them.
NumberedTiles numbered_tiles(const PackFiles& images) {
    NumberedTiles by_number;
    for (const PackFile* file : images) {
        const std::optional<int> number = number_in_name(*file);
        if (!number || *number > 16 * kMaxGridSide - 1 || !by_number.emplace(*number, file).second) return {};
        if (TextureNames::builtin().is_known(identifier_of(file->stem()))) return {};
    }
    NumberedTiles by_index;
    for (const auto& [number, file] : by_number) by_index[number - (by_number.contains(0) ? 0 : 1)] = file;
    return by_index;
}

AtlasSource join_numbered_tiles(const Pack& pack, const NumberedTiles& tiles, const ThemeOptions& options,
                                std::vector<Problem>& problems) {
    pack.cache->refresh(*pack.tree, pack.images, problems);
    AtlasSource source{pack.name, {}, layout_beside(*pack.tree, *pack.images.front(), "layout.toml")};
    const int columns =
        options.grid.value_or(source.layout ? source.layout->grid.value_or(Grid()) : Grid()).columns;
    const Grid grid{columns, std::clamp(tiles.rbegin()->first / columns + 1, 16, kMaxGridSide)};
    std::vector<int> widths;
    for (const PackFile* file : pack.images) {
        if (const ImageCache::Summary* image = pack.cache->summary_of(*file)) widths.push_back(image->width);
    }
    const int usual_size = commonest_size(widths);
    const int size = std::min(usual_size, limits::kImageSide / std::max(grid.columns, grid.rows));
    if (size < usual_size) problems.push_back(textures_reduced(pack.name, usual_size, size));

    Atlas atlas{Image(grid.columns * size, grid.rows * size), grid};
    for (const auto& [index, file] : tiles) {
        if (pack.cache->summary_of(*file) == nullptr || index >= grid.tiles()) continue;
        atlas.set_pixels(tile_at(index, grid), pack.pixels_of(*file));
        source.origins[tile_at(index, grid)] = file->full_name;
    }
    source.image = std::move(atlas.image);
    source.grid = grid;
    return source;
}

}  // namespace

std::optional<AtlasSource> atlas_in_pack(const Pack& pack, const ThemeOptions& options,
                                         std::vector<Problem>& problems) {
    if (pack.is_resource_pack) return std::nullopt;
    if (const auto terrain = pack.by_name.find("terrain"); terrain != pack.by_name.end())
        return read_terrain_png(*pack.tree, *terrain->second, problems);
    const NumberedTiles tiles = numbered_tiles(pack.images);
    if (tiles.empty()) return std::nullopt;
    return join_numbered_tiles(pack, tiles, options, problems);
}

}  // namespace voxatlas::detail
