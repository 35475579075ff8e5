#include "voxatlas/blocks/texture_pack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "voxatlas/atlas/atlas_plan.hpp"
#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/image/colour.hpp"
#include "voxatlas/look/block_set_state.hpp"
#include "voxatlas/look/layout_types.hpp"
#include "voxatlas/look/theme.hpp"

namespace voxatlas {

/// A theme's atlas with one more tile for each texture that is not exactly one.
struct detail::WholeTiles {
    std::once_flag made;
    std::optional<Atlas> copy;  ///< Nothing if the theme's own will do.
    std::map<AtlasArea, Tile> tiles;

    void make(const Theme& theme);
    [[nodiscard]] Tile tile_of(const AtlasArea& area) const {
        const auto found = tiles.find(area);
        return found == tiles.end() ? area.tile : found->second;
    }
};

void detail::WholeTiles::make(const Theme& theme) {
    const Atlas& atlas = theme.atlas;
    if (atlas.odd_areas.empty()) return;
    std::optional<AtlasPlan> plan;
    glm::ivec2 size = size_of(atlas, Tile());
    for (; !plan && size.x > 0 && size.y > 0; size /= 2)
        plan = plan_atlas(size, atlas.grid, std::vector(atlas.odd_areas.size(), size));
    if (!plan) throw Error(theme.name + ": its textures do not fit in one atlas of whole tiles");

    copy = {scale(atlas.image, atlas.grid.columns * plan->tile_size.x, atlas.grid.rows * plan->tile_size.y),
            atlas.grid};
    make_room(*copy, *plan);
    // A sheet has no one face to show, so its tile is its mean colour.
    std::set<AtlasArea> sheets;
    for (const auto& [name, texture] : theme.textures) {
        if (Material{name}.is_entity()) sheets.insert(texture.area);
    }
    for (std::size_t index = 0; index < atlas.odd_areas.size(); ++index) {
        const AtlasArea& area = atlas.odd_areas[index];
        Image pixels = atlas.pixels_of(area);
        if (sheets.contains(area)) {
            const Rgba mean = mean_colour(pixels);
            pixels = Image(1, 1, {mean.r, mean.g, mean.b, 255});
        }
        copy->set_pixels(plan->areas[index], pixels);
        tiles[area] = plan->areas[index].tile;
    }
}

TexturePack::TexturePack(std::shared_ptr<const Theme> theme, std::shared_ptr<const BlockRegistry> registry)
    : theme_(std::move(theme)),
      registry_(std::move(registry)),
      whole_tiles_(std::make_shared<detail::WholeTiles>()) {}

TexturePack TexturePack::from_atlas(Image atlas, const BlockSet& blocks) {
    const Grid grid = blocks.grid();
    const bool is_whole = std::min(atlas.width, atlas.height) > 0 &&
                          std::ssize(atlas.pixels) == std::int64_t{atlas.width} * atlas.height;
    if (!is_whole || atlas.width % grid.columns != 0 || atlas.height % grid.rows != 0) {
        throw Error(
            fmt::format("an atlas of {}x{} pixels does not divide into the {}x{} tiles of its block set",
                        atlas.width, atlas.height, grid.columns, grid.rows));
    }
    const detail::BlockSetState& set = detail::BlockSetState::of(blocks);
    const auto theme = std::make_shared<Theme>(set.theme);
    theme->atlas.image = std::move(atlas);
    theme->registry = set.table_options.registry;
    return {theme, theme->registry};
}

BlockSet TexturePack::blocks() const {
    std::vector<std::string> names;
    for (const CustomBlock& block : registry_->options().blocks) names.push_back(block.name);
    return blocks(names);
}

BlockSet TexturePack::blocks(const std::vector<std::string>& states) const {
    Theme tiles{.name = theme_->name,
                .atlas = {.grid = grid()},
                .numbered = theme_->numbered.value_or(theme_->atlas.grid),
                .texture_map = theme_->texture_map,
                .textures = theme_->textures,
                .tints = theme_->tints};
    for (auto& [name, texture] : tiles.textures) texture.area = whole_tiles().tile_of(texture.area);
    for (auto& [type, looks] : tiles.texture_map) {
        for (FaceLook& look : looks) {
            look.area = whole_tiles().tile_of(look.area);
            if (look.overlay) look.overlay = whole_tiles().tile_of(*look.overlay);
        }
    }
    return detail::BlockSetState::make(registry_, states, std::move(tiles));
}

const detail::WholeTiles& TexturePack::whole_tiles() const {
    std::call_once(whole_tiles_->made, [this] { whole_tiles_->make(*theme_); });
    return *whole_tiles_;
}

const Image& TexturePack::atlas() const {
    return (whole_tiles().copy ? *whole_tiles().copy : theme_->atlas).image;
}

Grid TexturePack::grid() const { return (whole_tiles().copy ? *whole_tiles().copy : theme_->atlas).grid; }

FaceTexture TexturePack::texture_of(std::string_view state, Face face) const {
    const Block block = registry_->resolve(state);
    FaceLook look = theme_->look_of(block, face);
    // A chest is drawn from a sheet, but has tiles too.
    const auto& types = LayoutTypes::builtin().types();
    const bool shows_sheet = block.cube && block.cube->variants.front()[index_of(face)].material.is_entity();
    if (const auto row = types.find(block.type); shows_sheet && row != types.end())
        look = theme_->look_of(block, Material{row->second[index_of(face)], face});

    FaceTexture texture{whole_tiles().tile_of(look.area), std::nullopt, look.tint, look.quarter_turns};
    if (look.overlay) texture.overlay = whole_tiles().tile_of(*look.overlay);
    return texture;
}

}  // namespace voxatlas
