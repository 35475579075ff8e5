#include "voxatlas/packs/save_theme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>

#include "voxatlas/atlas/atlas_plan.hpp"
#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/packs/detail/rows.hpp"
#include "voxatlas/packs/layout.hpp"

namespace voxatlas {
namespace {

Image draw_frames(const Theme& theme, Layout& layout, const std::filesystem::path& file) {
    std::vector<glm::ivec2> sizes;
    for (const auto& [area, animation] : theme.animations)
        sizes.insert(sizes.end(), animation.frames.size(), size_of(theme.atlas, area));
    const Grid square{static_cast<int>(std::ceil(std::sqrt(sizes.size()))), 0};
    // Large frames may need more than the most tiles a side, and are then placed on a coarser grid.
    const glm::ivec2 tile_size = size_of(theme.atlas, Tile());
    std::optional<AtlasPlan> plan;
    for (glm::ivec2 cell = tile_size; !plan && std::max(cell.x, cell.y) <= limits::kImageSide; cell *= 2)
        plan = plan_atlas(cell, square, sizes);
    if (!plan) {
        throw Error(fmt::format("{}: the {} frames do not fit in one image; choose a smaller --tile",
                                file.string(), sizes.size()));
    }
    Atlas sheet;
    make_room(sheet, *plan);
    const auto as_written = [&](const AtlasArea& frame) {
        return plan->tile_size == tile_size ? frame : AtlasArea(Tile(), sheet.area_of(frame));
    };
    auto next = plan->areas.begin();
    for (const auto& [area, animation] : theme.animations) {
        LayoutAnimation& entry =
            layout.animations.emplace_back(LayoutAnimation{.area = area, .separate = true});
        for (const auto [frame, ticks] : animation.steps)
            entry.steps.emplace_back(as_written(next[frame]), ticks);
        for (const Image& frame : animation.frames) sheet.set_pixels(*next++, frame);
    }
    return std::move(sheet.image);
}

std::set<std::string> textures_of_blocks(std::span<const Block* const> blocks) {
    std::set<std::string> textures;
    for (const Block* block : blocks) {
        if (block->shape) textures.merge(BlockRegistry::builtin_textures(block->name()));
        if (!block->cube) continue;
        for (const Cube::Sides& sides : block->cube->variants) {
            for (const CubeFace& side : sides)
                textures.insert({side.material.texture, side.overlay.value_or(side.material).texture});
        }
    }
    return textures;
}

// Gives `narrow`, whose rows and textures name areas of `whole`, an atlas of only those.
void copy_areas(const Theme& whole, Theme& narrow) {
    std::vector<AtlasArea*> uses;
    for (auto& [type, faces] : narrow.texture_map) {
        for (FaceLook& look : faces) {
            uses.push_back(&look.area);
            if (look.overlay) uses.push_back(&*look.overlay);
        }
    }
    for (auto& [name, texture] : narrow.textures) uses.push_back(&texture.area);
    std::map<AtlasArea, std::size_t> indices;
    std::vector<glm::ivec2> sizes;
    for (const AtlasArea* area : uses) {
        if (indices.emplace(*area, sizes.size()).second) sizes.push_back(size_of(whole.atlas, *area));
    }
    std::optional<AtlasPlan> plan = plan_atlas(size_of(whole.atlas, Tile()), kEmptyGrid, sizes);
    if (!plan) throw Error(whole.name + ": its textures do not fit in one atlas; choose a smaller --tile");
    make_room(narrow.atlas, *plan);
    for (const auto& [area, index] : indices) narrow.set_art(plan->areas[index], whole.art_of(area));
    for (AtlasArea* area : uses) *area = plan->areas[indices.at(*area)];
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

Theme with_every_row(Theme theme) {
    // A layout cannot say that a texture is a stand-in. One that gives way to a row is left out, and so stays
    // one.
    std::set<std::string> overridden;
    const BlockRegistry builtin;
    for (const std::string& name : BlockRegistry::builtin_names()) {
        if (theme.texture_map.empty() || !theme.texture_map.contains(builtin.resolve(name).type)) continue;
        for (const std::string& texture : BlockRegistry::builtin_textures(name)) {
            const auto found = theme.textures.find(texture);
            if (found != theme.textures.end() && found->second.stand_in) overridden.insert(texture);
        }
    }
    TextureMap rows;
    for (const auto& [type, textures] : LayoutTypes::builtin().types()) {
        const auto is_named = [&](const std::string& texture) { return theme.textures.contains(texture); };
        if (!theme.texture_map.contains(type) && std::ranges::all_of(textures, is_named))
            rows[type] = detail::row_showing(theme, type, textures);
    }
    theme.texture_map.merge(rows);
    for (const std::string& texture : overridden) theme.textures.erase(texture);
    return theme;
}

void save_theme(const Theme& theme, const std::filesystem::path& image) {
    // All are written before any is renamed, so that a full disk cannot leave an image with another's layout.
    std::deque<ReplacementFile> files;
    const auto write = [&](const std::filesystem::path& path, ByteSpan bytes) {
        files.emplace_back(path).file().write(0, bytes);
    };
    Layout layout{.grid = theme.atlas.grid,
                  .numbered = theme.numbered,
                  .tints = theme.tints,
                  .texture_map = theme.texture_map,
                  .textures = theme.textures};
    if (theme.registry) layout.blocks = theme.registry->options().blocks;
    // A row says it already, and whoever edits the row must not leave a second entry behind.
    std::erase_if(layout.textures, [&](const auto& entry) {
        const auto has_row = [&](const std::string& type) { return theme.texture_map.contains(type); };
        return std::ranges::any_of(LayoutTypes::builtin().types_showing(entry.first), has_row);
    });
    write(image, encode_png(theme.atlas.image));
    if (!theme.animations.empty())
        write(frames_path_of(image), encode_png(draw_frames(theme, layout, frames_path_of(image))));
    write(layout_path_of(image), as_bytes(format_layout(layout)));
    for (ReplacementFile& file : files) file.commit();
}

Theme theme_for_blocks(const Theme& theme, std::span<const Block* const> blocks) {
    const std::set<std::string> textures = textures_of_blocks(blocks);
    std::set<std::string> types;
    for (const Block* block : blocks) types.insert(block->type);
    for (const auto& [type, shown] : LayoutTypes::builtin().types()) {
        if (std::ranges::all_of(shown,
                                [&](const std::string& texture) { return textures.contains(texture); }))
            types.insert(type);
    }

    Theme narrow{.name = theme.name,
                 .layout = theme.layout,
                 .texture_map = theme.texture_map,
                 .textures = theme.textures,
                 .tints = theme.tints,
                 .registry = theme.registry};
    std::erase_if(narrow.texture_map, [&](const auto& row) { return !types.contains(row.first); });
    std::erase_if(narrow.textures, [&](const auto& entry) { return !textures.contains(entry.first); });
    copy_areas(theme, narrow);
    return narrow;
}

}  // namespace voxatlas
