#include "voxatlas/packs/detail/detect_layout.hpp"

#include <algorithm>
#include <cmath>

#include "voxatlas/image/colour.hpp"

namespace voxatlas::detail {
namespace {

Rgba colour_of(const Atlas& atlas, int column, int row) {
    return mean_colour(atlas.pixels_of(Tile{column, row}));
}

bool is_vivid(Rgba colour) { return colour.a > 128 && saturation_of(colour) > 0.15F; }

// Craft fills its atlas from the bottom, and leaves the rest in its colour key.
bool looks_like_craft(const Atlas& atlas) {
    constexpr Rgba kKey{255, 0, 255, 255};
    if (atlas.grid != Grid()) return false;
    int painted = 0;
    for (int column = 1; column <= 9; ++column) {
        const Rgba colour = colour_of(atlas, column, 16);
        painted += colour.a > 128 && colour != kKey ? 1 : 0;
    }
    const auto keyed = std::ranges::count(atlas.image.pixels, kKey);
    return painted >= 8 && keyed * 4 > std::ssize(atlas.image.pixels) &&
           colour_of(atlas, 2, 1) != colour_of(atlas, 2, 16) &&
           (colour_of(atlas, 5, 1) == kKey || colour_of(atlas, 3, 1) == kKey);
}

// Classic's fifth row is wool in the order of the rainbow; in Beta's it is snow, ice and cactus.
bool looks_like_classic(const Atlas& atlas) {
    if (atlas.grid.rows < 5) return false;
    int rising_hue_steps = 0;
    for (int column = 1; column < 13; ++column) {
        const Rgba here = colour_of(atlas, column, 5);
        const Rgba next = colour_of(atlas, column + 1, 5);
        const float turn = std::fmod(hue_of(next) - hue_of(here) + 360, 360.0F);
        rising_hue_steps += is_vivid(here) && is_vivid(next) && turn > 1 && turn < 90 ? 1 : 0;
    }
    return rising_hue_steps >= 9;
}

// Its last two rows are the frames of lava and of water, end to end.
bool looks_like_weekend(const Atlas& atlas) {
    if (atlas.grid != Grid()) return false;
    for (int column = 1; column <= 16; ++column) {
        const Rgba lava = colour_of(atlas, column, 15);
        const Rgba water = colour_of(atlas, column, 16);
        const bool lava_is_red_to_yellow = is_vivid(lava) && hue_of(lava) <= 60;
        const bool water_is_blue = is_vivid(water) && std::abs(hue_of(water) - 215) <= 40;
        if (!lava_is_red_to_yellow || !water_is_blue) return false;
    }
    return true;
}

}  // namespace

std::string detect_layout(const Atlas& atlas) {
    if (atlas.grid.columns != 16) return "beta";
    if (looks_like_craft(atlas)) return "craft";
    if (looks_like_classic(atlas)) return "classic";
    if (looks_like_weekend(atlas)) return "weekend";
    return "beta";
}

}  // namespace voxatlas::detail
