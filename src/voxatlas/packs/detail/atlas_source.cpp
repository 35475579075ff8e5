#include "voxatlas/packs/detail/atlas_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string_view>

#include "voxatlas/atlas/atlas_plan.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/detail/detect_layout.hpp"
#include "voxatlas/packs/detail/rows.hpp"

namespace voxatlas::detail {
namespace {

template <class Visit>
void for_each_area(Layout& layout, Visit visit) {
    for (auto& [type, faces] : layout.texture_map) {
        for (FaceLook& look : faces) {
            visit(look.area);
            if (look.overlay) visit(*look.overlay);
        }
    }
    for (auto& [name, texture] : layout.textures) visit(texture.area);
}

std::set<AtlasArea> areas_in(Layout& layout) {
    std::set<AtlasArea> areas;
    for_each_area(layout, [&](const AtlasArea& area) { areas.insert(area); });
    return areas;
}

bool lies_in(const Atlas& atlas, const AtlasArea& area) {
    const Rect place = atlas.area_of(area);
    return atlas.holds(area.tile) && place.x + place.width <= atlas.image.width &&
           place.y + place.height <= atlas.image.height;
}

// The one way in which an Atlas names these texels.
AtlasArea area_at(Rect place, glm::ivec2 tile_size) {
    const Tile tile{place.x / tile_size.x + 1, place.y / tile_size.y + 1};
    const Rect part{place.x % tile_size.x, place.y % tile_size.y, place.width, place.height};
    return part == Rect{0, 0, tile_size.x, tile_size.y} ? AtlasArea(tile) : AtlasArea(tile, part);
}

// A built-in layout names more tiles than most images have. The others are blank, or a copy of the
// filler in the tiles that no block uses.
std::set<AtlasArea> unpainted_tiles(const Atlas& atlas, const std::set<AtlasArea>& named) {
    constexpr int kLeastFillers = 6;  // Beta repeats its water and lava four times.
    const auto fingerprint = [&](const AtlasArea& tile) {
        return std::hash<std::string_view>()(as_text(atlas.pixels_of(tile).bytes()));
    };
    std::map<std::size_t, int> unused_copies;
    for (int index = 0; index < atlas.grid.tiles(); ++index) {
        if (const Tile tile = tile_at(index, atlas.grid); !named.contains(tile))
            ++unused_copies[fingerprint(tile)];
    }
    std::set<AtlasArea> blank;
    std::set<AtlasArea> filler;
    for (const AtlasArea& tile : named) {
        if (!lies_in(atlas, tile)) continue;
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

void drop_absent_entries(Layout& layout, const Atlas& atlas, std::vector<Problem>& problems) {
    const std::set<AtlasArea> unpainted =
        layout.builtin ? unpainted_tiles(atlas, areas_in(layout)) : std::set<AtlasArea>();
    const auto absent = [&](const AtlasArea& area) {
        return !lies_in(atlas, area) || unpainted.contains(area);
    };
    const auto report = [&](std::string_view name, const AtlasArea& area) {
        if (layout.builtin) return;
        const std::string message =
            fmt::format("{} shows {}tile [{}, {}], and the image has {} columns and {} rows", name,
                        area.is_tile() ? "" : "an area from ", area.tile.column, area.tile.row,
                        atlas.grid.columns, atlas.grid.rows);
        problems.push_back({layout.name, message, true});
    };
    for (auto& [type, faces] : layout.texture_map) {
        for (FaceLook& look : faces) {
            if (look.overlay && absent(*look.overlay))
                look = {.area = look.area, .quarter_turns = look.quarter_turns};
        }
    }
    std::erase_if(layout.texture_map, [&](const auto& row) {
        const auto bad = std::ranges::find_if(row.second, absent, &FaceLook::area);
        if (bad != row.second.end()) report(row.first, bad->area);
        return bad != row.second.end();
    });
    std::erase_if(layout.textures, [&](const auto& entry) {
        if (absent(entry.second.area)) report(entry.first, entry.second.area);
        return absent(entry.second.area);
    });
    std::erase_if(layout.blocks,
                  [&](const CustomBlock& block) { return !layout.texture_map.contains(block.name); });
}

// Each texture has mip levels of its own, so no texel can belong to two.
void refuse_overlaps(const Atlas& atlas, const std::set<AtlasArea>& areas, const std::string& file) {
    if (std::ranges::all_of(areas, &AtlasArea::is_tile)) return;
    std::vector<bool> taken(atlas.image.pixels.size());
    for (const AtlasArea& area : areas) {
        const Rect place = atlas.area_of(area);
        for (int y = place.y; y < place.y + place.height; ++y) {
            const auto first = taken.begin() + std::ptrdiff_t{y} * atlas.image.width + place.x;
            if (std::find(first, first + place.width, true) != first + place.width) {
                throw Error(
                    fmt::format("{}: two textures overlap at tile [{}, {}]; give each texels of its own",
                                file, area.tile.column, area.tile.row));
            }
            std::fill_n(first, place.width, true);
        }
    }
}

Atlas sheet_of_frames(const AtlasSource& source, glm::ivec2 tile_size) {
    const Image frames = source.read_frames ? source.read_frames() : Image();
    const Grid grid{frames.width / tile_size.x, frames.height / tile_size.y};
    return {crop(frames, {0, 0, grid.columns * tile_size.x, grid.rows * tile_size.y}), grid};
}

std::map<AtlasArea, Animation> read_animations(const AtlasSource& source, const Layout& layout,
                                               const Atlas& atlas) {
    std::map<AtlasArea, Animation> animations(source.animations.begin(), source.animations.end());
    std::optional<Atlas> separate;
    for (const LayoutAnimation& wanted : layout.animations) {
        if (wanted.separate && !separate) separate = sheet_of_frames(source, size_of(atlas, Tile()));
        const Atlas& sheet = wanted.separate ? *separate : atlas;
        Animation animation;
        std::map<AtlasArea, int> frame_numbers;
        for (const auto& [area, ticks] : wanted.steps) {
            if (!sheet.holds(area.tile) || !lies_in(sheet, area)) {
                throw Error(fmt::format("{}: the animation frame [{}, {}] is outside its image", layout.name,
                                        area.tile.column, area.tile.row));
            }
            const auto [frame, is_new] = frame_numbers.emplace(area, animation.frames.size());
            if (is_new) animation.frames.push_back(sheet.pixels_of(area));
            animation.steps.push_back({frame->second, ticks});
        }
        animations[wanted.area] = std::move(animation);
    }
    std::erase_if(animations, [&](const auto& entry) { return !lies_in(atlas, entry.first); });
    return animations;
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

// The same part of the image, once its tiles have another size.
AtlasArea rescaled(const AtlasArea& area, glm::ivec2 from, glm::ivec2 to) {
    if (area.is_tile()) return area;
    const glm::ivec2 first =
        glm::ivec2(area.tile.column - 1, area.tile.row - 1) * from + glm::ivec2(area.x, area.y);
    const glm::ivec2 low = first * to / from;
    const glm::ivec2 high = (first + glm::ivec2(area.width, area.height)) * to / from;
    return area_at({low.x, low.y, std::max(high.x - low.x, 1), std::max(high.y - low.y, 1)}, to);
}

}  // namespace

Theme theme_of_atlas(AtlasSource source, const ThemeOptions& options, std::vector<Problem>& problems) {
    if (options.layout) source.layout = load_layout(*options.layout);
    std::optional<Grid> grid = source.grid ? source.grid : options.grid;
    if (!grid && source.layout) grid = source.layout->grid;
    Atlas atlas = make_atlas(std::move(source.image), grid, source.name);
    Layout layout = source.layout ? *std::move(source.layout) : load_layout(detect_layout(atlas));
    if (layout.colour_key) std::ranges::replace(atlas.image.pixels, *layout.colour_key, Rgba{});
    drop_absent_entries(layout, atlas, problems);
    const glm::ivec2 own_size = size_of(atlas, Tile());
    for_each_area(layout, [&](AtlasArea& area) { area = rescaled(area, own_size, own_size); });
    refuse_overlaps(atlas, areas_in(layout), layout.name);
    std::map<AtlasArea, Animation> animations = read_animations(source, layout, atlas);

    Theme theme{.name = source.name,
                .layout = layout.name,
                .atlas = options.tile_size ? with_tile_size(atlas, *options.tile_size, source.name)
                                           : std::move(atlas),
                .tints = layout.tints,
                .origins = source.origins};
    const glm::ivec2 tile_size = size_of(theme.atlas, Tile());
    for_each_area(layout, [&](AtlasArea& area) { area = rescaled(area, own_size, tile_size); });
    const std::set<AtlasArea> areas = areas_in(layout);
    for (const AtlasArea& area : areas) {
        theme.origins.emplace(area, source.name);
        if (!area.is_tile()) theme.atlas.odd_areas.push_back(area);
    }
    for (auto& [given, animation] : animations) {
        const AtlasArea area = rescaled(given, own_size, tile_size);
        if (area.is_tile() || areas.contains(area)) theme.set_art(area, std::move(animation));
    }
    if (layout.numbered && theme.atlas.holds({layout.numbered->columns, layout.numbered->rows}))
        theme.numbered = layout.numbered;
    theme.texture_map = std::move(layout.texture_map);
    theme.textures = std::move(layout.textures);
    name_textures_of_rows(theme);
    if (!layout.blocks.empty())
        theme.registry = std::make_shared<const BlockRegistry>(RegistryOptions{std::move(layout.blocks)});
    return theme;
}

}  // namespace voxatlas::detail
