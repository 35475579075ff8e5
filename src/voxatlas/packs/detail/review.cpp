#include "voxatlas/packs/detail/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/look/layout_types.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"
#include "voxatlas/packs/detail/texture_finder.hpp"

namespace voxatlas::detail {
namespace {

class ThemeReview {
public:
    ThemeReview(LoadedTheme& loaded, const Pack& top, const PackModels& models,
                const std::vector<Picture>& pictures)
        : loaded_(loaded), theme_(loaded.theme), top_(top), models_(models), pictures_(pictures) {
        for (const Picture& picture : pictures) by_origin_.emplace(picture.origin, &picture);
        // Of the textures that share a picture, the plainest name is the one that it was painted for.
        for (const auto& [name, texture] : theme_.textures) {
            std::string& owner = owners_[texture.area];
            if (owner.empty() || name.size() < owner.size()) owner = name;
        }
    }

    void run() {
        const BlockRegistry builtin;
        for (const std::string& name : BlockRegistry::builtin_names())
            review_block(name, builtin.resolve(name));
        std::ranges::sort(loaded_.missing);
        std::ranges::sort(loaded_.borrowed);
        if (theme_.registry) {
            for (const CustomBlock& custom : theme_.registry->options().blocks)
                report_holes(custom.name, theme_.registry->resolve(custom.name));
        }
        for (const std::string& texture : models_.textures()) {
            if (theme_.textures.contains(texture))
                shown_files_.insert(theme_.origin_of(theme_.textures.at(texture).area));
        }
        if (top_.atlas) return;
        report_odd_sizes();
        report_unused();
    }

private:
    [[nodiscard]] bool is_ours(const AtlasArea& area) const {
        return theme_.origin_of(area) == kDefaultOrigin;
    }

    [[nodiscard]] std::set<AtlasArea> areas_of(const Block& block, const std::string& texture) const {
        std::set<AtlasArea> areas;
        for (const Face side : kFaces) areas.insert(theme_.look_of(block, Material{texture, side}).area);
        return areas;
    }

    void review_block(const std::string& name, const Block& block) {
        std::set<std::string> textures = BlockRegistry::builtin_textures(name);
        for (const std::string& texture : textures) {
            for (const AtlasArea& area : areas_of(block, texture))
                shown_files_.insert(theme_.origin_of(area));
        }
        if (std::set<std::string> own = models_.textures_of("minecraft:" + name); !own.empty()) {
            textures = std::move(own);
        } else {
            report_holes(name, block);
        }

        std::set<std::string> meant_for_it = textures;
        const auto& types = LayoutTypes::builtin().types();
        if (const auto row = types.find(block.type); row != types.end())
            meant_for_it.insert(row->second.begin(), row->second.end());
        bool is_missing = false;
        bool borrows = false;
        for (const std::string& texture : textures) {
            // A source that has a grass side needs no overlay for it.
            if (texture.ends_with("_overlay")) continue;
            for (const AtlasArea& area : areas_of(block, texture)) {
                const auto owner = owners_.find(area);
                is_missing |= is_ours(area);
                borrows |= !is_ours(area) && owner != owners_.end() && !meant_for_it.contains(owner->second);
                if (is_ours(area) && is_block_texture(texture))
                    wanted_.insert(texture.substr(texture.find('/') + 1));
            }
        }
        if (is_missing) loaded_.missing.push_back(name);
        if (borrows) loaded_.borrowed.push_back(name);
    }

    [[nodiscard]] std::int64_t holes_in(const AtlasArea& area) const {
        const auto picture = by_origin_.find(theme_.origin_of(area));
        if (picture == by_origin_.end()) {
            const bool has_pixels = !theme_.atlas.image.pixels.empty() && theme_.atlas.holds(area.tile);
            return has_pixels ? count_holes(theme_.atlas.pixels_of(area)) : 0;
        }
        if (!picture->second->may_have_holes || !is_in_pack(picture->first, top_.name)) return 0;
        const Animation art = picture->second->art();
        return count_holes(art.frames[art.frame_at(0)]);
    }

    void report_holes(const std::string& name, const Block& block) {
        if (block.fill != Fill::opaque) return;
        for (const Face side : kFaces) {
            const AtlasArea area = theme_.look_of(block, side).area;
            if (is_ours(area) || !checked_for_holes_.insert(area).second) continue;
            const std::int64_t holes = holes_in(area);
            if (holes == 0) continue;
            loaded_.problems.push_back(
                {theme_.origin_of(area),
                 fmt::format("has transparent pixels ({} of tile [{}, {}]), but {} is opaque "
                             "and shows the colour beneath them",
                             holes, area.tile.column, area.tile.row, name)});
        }
    }

    // A pack's own models may want any size, and flowing fluids are twice as wide as a tile.
    void report_odd_sizes() {
        const std::set<std::string> of_models = models_.textures();
        const auto may_differ = [&](const std::string& texture) {
            return of_models.contains(texture) || texture.ends_with("_flow") || Material{texture}.is_entity();
        };
        std::vector<const Picture*> tiles;
        std::vector<int> widths;
        for (const Picture& picture : pictures_) {
            if (picture.stand_in || !is_in_pack(picture.origin, top_.name)) continue;
            if (!picture.is_sheet()) widths.push_back(picture.size.x);
            if (std::ranges::none_of(picture.textures, may_differ)) tiles.push_back(&picture);
        }
        const int usual = commonest_size(widths);
        for (const Picture* picture : tiles) {
            const glm::ivec2 size = picture->size;
            if (size == glm::ivec2(usual)) continue;
            const std::string_view remedy =
                size.y >= 2 * size.x ? "; to play it as frames, add a .mcmeta" : "";
            loaded_.problems.push_back({picture->origin, fmt::format("is {}x{} where most tiles are {}x{}{}",
                                                                     size.x, size.y, usual, usual, remedy)});
        }
    }

    void report_unused() {
        const std::vector<std::string> wanted(wanted_.begin(), wanted_.end());
        for (const PackFile* file : top_.images) {
            if (shown_files_.contains(file->full_name)) continue;
            loaded_.unused.push_back(file->full_name);
            std::string name = identifier_of(file->stem());
            if (wanted_.contains(name) || by_origin_.contains(file->full_name)) continue;
            // "stone.png.png", and the "stone copy" or "stone (1)" of a file manager.
            name = name.substr(0, std::min({name.find('.'), name.find("_copy"), name.find("_(")}));
            if (const std::optional<std::string> meant = near_miss(name, wanted))
                loaded_.problems.push_back(
                    {file->full_name, fmt::format("no block uses it; did you mean {}.png?", *meant)});
        }
    }

    LoadedTheme& loaded_;
    const Theme& theme_;
    const Pack& top_;
    const PackModels& models_;
    const std::vector<Picture>& pictures_;
    std::map<std::string, const Picture*> by_origin_;
    std::map<AtlasArea, std::string> owners_;
    std::set<std::string> shown_files_;
    std::set<std::string> wanted_;  // The stems of the textures that blocks lack.
    std::set<AtlasArea> checked_for_holes_;
};

}  // namespace

void review_theme(LoadedTheme& loaded, const Pack& top, const PackModels& models,
                  const std::vector<Picture>& pictures) {
    ThemeReview(loaded, top, models, pictures).run();
}

}  // namespace voxatlas::detail
