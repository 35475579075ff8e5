#include "voxatlas/packs/detail/pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <glm/common.hpp>
#include <map>
#include <set>
#include <tuple>

#include "voxatlas/atlas/atlas_plan.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/look/layout_types.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"
#include "voxatlas/packs/detail/pack.hpp"

namespace voxatlas::detail {
namespace {

// The largest sheet, a dragon's, is this many tiles wide.
constexpr int kWidestSheet = 16;

int longer_side(glm::ivec2 size) { return std::max(size.x, size.y); }

// Any other ratio would make the texels uneven.
glm::ivec2 halved_to_fit(glm::ivec2 size, int side) {
    while (longer_side(size) > side) size = glm::max(size / 2, 1);
    return size;
}

/// Finds the sizes at which all the pictures fit in an atlas.
class PicturePlanner {
public:
    PicturePlanner(const Atlas& atlas, const std::vector<Picture>& pictures, const ThemeOptions& options)
        : pictures_(pictures), options_(options), has_tiles_(!atlas.image.pixels.empty()) {
        std::vector<int> widths;
        for (const Picture& picture : pictures) {
            if (!picture.stand_in && !picture.is_sheet()) widths.push_back(picture.size.x);
        }
        usual_side_ = commonest_size(widths);
        taken_ = has_tiles_ ? atlas.grid : kEmptyGrid;
        tile_ = has_tiles_ ? size_of(atlas, Tile()) : glm::ivec2(options.tile_size.value_or(usual_side_));
    }

    /// The size that a picture has if there is room.
    [[nodiscard]] glm::ivec2 wanted_size(const Picture& picture) const {
        const auto in_a_row = [](const std::string& texture) {
            return !LayoutTypes::builtin().types_showing(texture).empty();
        };
        if (options_.tile_size && picture.is_sheet()) {
            const int own_side = picture.stand_in ? kStandInSide : usual_side_;
            return glm::max(picture.size * std::min(tile_.x, own_side) / own_side, 1);
        }
        const bool is_in_a_row = std::ranges::any_of(picture.textures, in_a_row);
        if (options_.tile_size && is_in_a_row) return tile_;
        if (is_in_a_row && tile_ % picture.size == glm::ivec2(0)) {
            // At another ratio than a power of two, a whole tile has other mip levels. A source then has one
            // too, so that it looks as the atlas that is built from it does.
            const glm::uvec2 ratio(tile_ / picture.size);
            const bool has_same_mips = ratio.x == ratio.y && std::has_single_bit(ratio.x);
            if (options_.whole_tiles || !has_same_mips) return tile_;
        }
        if (!options_.tile_size) return picture.size;
        return picture.stand_in ? glm::min(picture.size, tile_) : tile_;
    }

    // Sheets shrink before the other pictures do, and the largest before the rest.
    [[nodiscard]] std::optional<AtlasPlan> plan() const {
        std::vector<glm::ivec2> wanted;
        int side = kStandInSide;
        for (const Picture& picture : pictures_) {
            wanted.push_back(wanted_size(picture));
            const int longer = longer_side(wanted.back());
            side = std::max(side, picture.is_sheet() ? (longer + kWidestSheet - 1) / kWidestSheet : longer);
        }
        for (; side > 0; side /= 2) {
            for (int sheet_side = kWidestSheet * side; sheet_side >= side; sheet_side /= 2) {
                std::vector<glm::ivec2> sizes;
                for (std::size_t index = 0; index < wanted.size(); ++index)
                    sizes.push_back(
                        halved_to_fit(wanted[index], pictures_[index].is_sheet() ? sheet_side : side));
                if (std::optional<AtlasPlan> plan = plan_at(sizes, side)) return plan;
                if (sheet_side <= 4 * std::min(side, kStandInSide)) break;  // Ours would lose texels.
            }
            if (options_.tile_size && !has_tiles_) break;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] std::optional<AtlasPlan> plan_at(const std::vector<glm::ivec2>& sizes, int side) const {
        if (has_tiles_ || options_.tile_size) return plan_atlas(tile_, taken_, sizes);
        // A grid of small tiles runs out of cells before the image runs out of pixels.
        for (glm::ivec2 tile = halved_to_fit(tile_, side);; tile *= 2) {
            std::optional<AtlasPlan> plan = plan_atlas(tile, taken_, sizes);
            if (plan || tile.x * kMaxGridSide >= limits::kImageSide) return plan;
        }
    }

    const std::vector<Picture>& pictures_;
    const ThemeOptions& options_;
    bool has_tiles_;
    int usual_side_ = 0;
    Grid taken_;
    glm::ivec2 tile_{0};
};

void report_reduction(LoadedTheme& loaded, const std::vector<Picture>& pictures,
                      const PicturePlanner& planner, const AtlasPlan& plan, const std::string& source) {
    // By whether it is a block's face, then its width before and after.
    std::optional<std::tuple<bool, int, int>> worst;
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        const AtlasArea& area = plan.areas[index];
        const int wanted = planner.wanted_size(pictures[index]).x;
        const int given = area.is_tile() ? plan.tile_size.x : area.width;
        if (pictures[index].stand_in || given >= wanted) continue;
        worst = std::max(worst, std::optional(std::tuple(!pictures[index].is_sheet(), wanted, given)));
    }
    if (worst) loaded.problems.push_back(textures_reduced(source, std::get<1>(*worst), std::get<2>(*worst)));
}

}  // namespace

void add_stand_ins(const Theme& theme, std::vector<Picture>& pictures) {
    std::set<std::string> given;
    for (const Picture& picture : pictures) given.insert(picture.textures.begin(), picture.textures.end());
    std::map<AtlasArea, std::vector<std::string>> lacking;
    for (const auto& [name, texture] : default_theme().textures) {
        if (!theme.textures.contains(name) && !given.contains(name)) lacking[texture.area].push_back(name);
    }
    for (auto& [area, names] : lacking) {
        pictures.push_back({.textures = std::move(names),
                            .origin = std::string(kDefaultOrigin),
                            .size = size_of(default_theme().atlas, area),
                            .art = [place = area] { return default_theme().art_of(place); },
                            .stand_in = true});
    }
}

void place_pictures(LoadedTheme& loaded, const std::vector<Picture>& pictures, const std::string& source,
                    const ThemeOptions& options) {
    Theme& theme = loaded.theme;
    const bool has_tiles = !theme.atlas.image.pixels.empty();
    const PicturePlanner planner(theme.atlas, pictures, options);
    const std::optional<AtlasPlan> plan = planner.plan();
    if (!plan && !has_tiles) {
        throw Error(fmt::format(
            "{}: its textures do not fit in an atlas of {} pixels a side; choose a smaller --tile", source,
            limits::kImageSide));
    }
    loaded.tile_size = plan ? plan->tile_size.x : theme.atlas.tile_width();
    if (!plan) {
        loaded.problems.push_back(
            {source,
             fmt::format("is as large as an atlas can be, so the {} textures that it lacks have "
                         "no room; blocks show stone or its first tile in their place",
                         pictures.size()),
             true});
        return;
    }
    report_reduction(loaded, pictures, planner, *plan, source);

    if (has_tiles && plan->grid.columns != theme.atlas.grid.columns && !theme.numbered)
        theme.numbered = theme.atlas.grid;
    const bool keeps_pixels = !options.findings_only;
    if (keeps_pixels && !pictures.empty()) make_room(theme.atlas, *plan);
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        const Picture& picture = pictures[index];
        const AtlasArea& area = plan->areas[index];
        if (keeps_pixels) theme.set_art(area, picture.art());
        theme.origins[area] = picture.origin;
        for (const std::string& name : picture.textures)
            theme.textures[name] = {.area = area, .stand_in = picture.stand_in};
    }
}

Problem textures_reduced(const std::string& source, int from, int to) {
    return {source,
            fmt::format("its textures of {} pixels do not fit in an atlas of {} a side, and are scaled to {}",
                        from, limits::kImageSide, to),
            true};
}

}  // namespace voxatlas::detail
