#include "voxatlas/packs/detail/stand_ins.hpp"

#include <glm/common.hpp>

#include "voxatlas/packs/atlas_plan.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"

namespace voxatlas::detail {

StandIns::StandIns(const std::function<bool(const std::string&)>& source_has) {
    for (const auto& [name, texture] : default_theme().textures) {
        if (!source_has(name)) textures_[texture.area].push_back(name);
    }
}

std::vector<glm::ivec2> StandIns::sizes(int side) const {
    std::vector<glm::ivec2> sizes;
    for (const auto& [area, names] : textures_) {
        const glm::ivec2 own = size_of(default_theme().atlas, area);
        // Only tiles are blown up: a sheet would take many cells, and gain nothing.
        const bool kept = !area.is_tile() && side > kStandInSide;
        sizes.push_back(kept ? own : glm::max(own * side / kStandInSide, 1));
    }
    return sizes;
}

void StandIns::add_to(Theme& theme, std::span<const AtlasArea> areas) const {
    const Theme& usual = default_theme();
    auto area = areas.begin();
    for (const auto& [usual_area, names] : textures_) {
        theme.atlas.set_pixels(*area, usual.atlas.pixels_of(usual_area));
        theme.origins[*area] = kDefaultOrigin;
        for (const std::string& name : names)
            theme.textures[name] = {.area = *area, .grey = usual.textures.at(name).grey, .stand_in = true};
        ++area;
    }
}

int add_stand_ins(Theme& theme, int side) {
    const StandIns stand_ins([&](const std::string& name) { return theme.textures.contains(name); });
    const Grid own = theme.atlas.grid;
    for (; side > 0; side /= 2) {
        const std::optional<AtlasPlan> plan = plan_atlas(size_of(theme.atlas, Tile()), own, stand_ins.sizes(side));
        if (!plan) continue;
        make_room(theme.atlas, *plan);
        stand_ins.add_to(theme, plan->areas);
        if (plan->grid.columns != own.columns && !theme.numbered) theme.numbered = own;
        break;
    }
    return side;
}

}  // namespace voxatlas::detail
