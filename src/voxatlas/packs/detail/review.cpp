#include "voxatlas/packs/detail/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/image/colour.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"

namespace voxatlas::detail {

void drop_tints_of_coloured_tiles(Theme& theme) {
    for (auto& [type, faces] : theme.texture_map) {
        for (FaceLook& look : faces) {
            if (look.tint_name.empty()) continue;
            // Plants that are meant to be tinted are often a warm grey; water that is meant to stay is often
            // dull.
            const float most_for_grey = look.tint_name == "water" ? 0.12F : 0.25F;
            if (saturation_of(mean_colour(theme.atlas.pixels_of(look.overlay.value_or(look.tile)))) <=
                most_for_grey)
                continue;
            look.tint = kWhite;
            look.tint_name.clear();
        }
    }
}

std::int64_t count_holes(const Image& image) {
    constexpr int kNearlyOpaque = 240;  // Painting programs leave alpha just under 255, which does no harm.
    return std::ranges::count_if(image.pixels, [](Rgba texel) { return texel.a < kNearlyOpaque; });
}

void report_holes_in_opaque_blocks(LoadedTheme& loaded, const BlockRegistry& registry,
                                   const std::function<std::int64_t(Tile)>& holes_in) {
    const Theme& theme = loaded.theme;
    std::set<Tile> seen;
    for (const auto& [type, faces] : theme.texture_map) {
        if (!registry.is_always_opaque(type)) continue;
        for (const FaceLook& look : faces) {
            if (!seen.insert(look.tile).second || theme.origin_of(look.tile) == kDefaultOrigin) continue;
            const std::int64_t holes = holes_in(look.tile);
            if (holes == 0) continue;
            loaded.problems.push_back(
                {theme.origin_of(look.tile), fmt::format("has transparent pixels ({} of tile [{}, {}]), but "
                                                         "{} is opaque and shows the colour beneath them",
                                                         holes, look.tile.column, look.tile.row, type)});
        }
    }
}

}  // namespace voxatlas::detail
