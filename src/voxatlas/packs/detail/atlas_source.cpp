#include "voxatlas/packs/detail/atlas_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string_view>
#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/detail/stand_ins.hpp"
#include "voxatlas/packs/detail/detect_layout.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"
#include "voxatlas/packs/detail/review.hpp"

namespace voxatlas::detail {
namespace {

std::set<Tile> tiles_in(const TextureMap& map) {
    std::set<Tile> tiles;
    for (const auto& [type, faces] : map) {
        for (const FaceLook& look : faces) tiles.insert({look.area.tile, look.overlay.value_or(look.area).tile});
    }
    return tiles;
}

// A built-in layout names more tiles than most images have. The others are blank, or a copy of the
// filler in the tiles that no block uses.
std::set<Tile> unpainted_tiles(const Atlas& atlas, const Layout& layout) {
    constexpr int kLeastFillers = 6;  // Beta repeats its water and lava four times.
    const std::set<Tile> named = tiles_in(layout.texture_map);
    const auto fingerprint = [&](Tile tile) {
        return std::hash<std::string_view>()(as_text(atlas.pixels_of(tile).bytes()));
    };
    std::map<std::size_t, int> unused_copies;
    for (int index = 0; index < atlas.grid.tiles(); ++index) {
        if (const Tile tile = tile_at(index, atlas.grid); !named.contains(tile))
            ++unused_copies[fingerprint(tile)];
    }
    std::set<Tile> blank, filler;
    for (const Tile tile : named) {
        if (!atlas.holds(tile)) continue;
        if (is_blank(atlas.pixels_of(tile))) {
            blank.insert(tile);
        } else if (unused_copies[fingerprint(tile)] >= kLeastFillers) {
            filler.insert(tile);
        }
    }
    // An image that is one picture throughout, such as a test pattern, is meant to be seen.
    if (filler.size() * 4 < named.size()) blank.merge(filler);
    return blank;
}

void drop_absent_types(TextureMap& map, const Atlas& atlas, const Layout& layout,
                       std::vector<Problem>& problems) {
    const std::set<Tile> unpainted = layout.builtin ? unpainted_tiles(atlas, layout) : std::set<Tile>();
    const auto absent = [&](const AtlasArea& area) { return !atlas.holds(area.tile) || unpainted.contains(area.tile); };
    for (auto& [type, faces] : map) {
        for (FaceLook& look : faces) {
            if (look.overlay && absent(*look.overlay))
                look = {.area = look.area, .quarter_turns = look.quarter_turns};
        }
    }
    std::erase_if(map, [&](const auto& entry) {
        const auto bad = std::ranges::find_if(entry.second, absent, &FaceLook::area);
        if (bad != entry.second.end() && !layout.builtin) {
            problems.push_back(
                {layout.name,
                 fmt::format("{} shows tile [{}, {}], and the image has {} columns and {} rows", entry.first,
                             bad->area.tile.column, bad->area.tile.row, atlas.grid.columns, atlas.grid.rows),
                 true});
        }
        return bad != entry.second.end();
    });
}

void add_layout_animations(AtlasSource& source, const Layout& layout, const Atlas& atlas) {
    std::optional<Atlas> separate;
    for (const LayoutAnimation& wanted : layout.animations) {
        if (wanted.separate && !separate) {
            const Image frames = source.read_frames ? source.read_frames() : Image();
            const Grid grid{frames.width / atlas.tile_width(), frames.height / atlas.tile_height()};
            separate = {
                crop(frames, {0, 0, grid.columns * atlas.tile_width(), grid.rows * atlas.tile_height()}),
                grid};
        }
        const Atlas& sheet = wanted.separate ? *separate : atlas;
        Animation animation;
        std::map<Tile, int> frame_numbers;
        for (const auto& [tile, ticks] : wanted.steps) {
            if (!sheet.holds(tile)) {
                throw Error(fmt::format("{}: the animation frame [{}, {}] is outside its image", layout.name,
                                        tile.column, tile.row));
            }
            const auto [frame, is_new] = frame_numbers.emplace(tile, animation.frames.size());
            if (is_new) animation.frames.push_back(sheet.pixels_of(tile));
            animation.steps.push_back({frame->second, ticks});
        }
        source.animations[wanted.tile] = std::move(animation);
    }
}

Atlas with_tile_size(const Atlas& atlas, int size, const std::string& name) {
    const Grid grid = atlas.grid;
    if (size * std::max(grid.columns, grid.rows) > limits::kImageSide) {
        throw Error(fmt::format("{}: tiles of {} pixels would pass the limit of {} a side", name, size,
                                limits::kImageSide));
    }
    Atlas scaled{Image(grid.columns * size, grid.rows * size), grid};
    for (int index = 0; index < grid.tiles(); ++index)
        scaled.set_pixels(tile_at(index, grid), atlas.pixels_of(tile_at(index, grid)));
    return scaled;
}

}  // namespace

LoadedTheme theme_from_atlas(AtlasSource source, const ThemeOptions& options) {
    if (options.layout) source.layout = load_layout(*options.layout);
    std::optional<Grid> grid = source.grid ? source.grid : options.grid;
    if (!grid && source.layout) grid = source.layout->grid;
    Atlas atlas = make_atlas(std::move(source.image), grid, source.name);
    const Layout layout =
        source.layout ? *std::move(source.layout) : load_layout(detect_layout(atlas));
    if (layout.colour_key) std::ranges::replace(atlas.image.pixels, *layout.colour_key, Rgba{});

    LoadedTheme loaded;
    Theme theme{.name = source.name,
                .layout = layout.name,
                .texture_map = layout.texture_map,
.tints = layout.tints,
                .origins = source.origins};
    drop_absent_types(theme.texture_map, atlas, layout, loaded.problems);
    add_layout_animations(source, layout, atlas);
    theme.atlas =
        options.tile_size ? with_tile_size(atlas, *options.tile_size, source.name) : std::move(atlas);
    for (const Tile tile : tiles_in(theme.texture_map)) theme.origins.emplace(tile, source.name);
    for (const auto& [tile, animation] : source.animations) {
        if (theme.atlas.holds(tile)) theme.set_art(tile, animation);
    }

    name_textures_of_rows(theme);
    settle_tints(theme);
    add_stand_ins(theme);
    loaded.theme = std::move(theme);
    loaded.tile_size = loaded.theme.atlas.tile_width();
    return loaded;
}

}  // namespace voxatlas::detail
