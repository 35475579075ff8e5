#pragma once

#include <array>
#include <string>
#include <string_view>

#include "voxatlas/blocks/block.hpp"

namespace voxatlas {

struct BannerPattern {
    std::string_view name;
    std::string_view old_name;  ///< Before Minecraft 1.20.5.

    [[nodiscard]] std::string texture() const { return std::string("minecraft:entity/banner/").append(name); }
};

/// The first is the whole cloth.
inline constexpr auto kBannerPatterns = std::to_array<BannerPattern>({
    {"base", "b"},
    {"border", "bo"},
    {"bricks", "bri"},
    {"circle", "mc"},
    {"creeper", "cre"},
    {"cross", "cr"},
    {"curly_border", "cbo"},
    {"diagonal_left", "ld"},
    {"diagonal_right", "rud"},
    {"diagonal_up_left", "lud"},
    {"diagonal_up_right", "rd"},
    {"flow", "flw"},
    {"flower", "flo"},
    {"globe", "glb"},
    {"gradient", "gra"},
    {"gradient_up", "gru"},
    {"guster", "gus"},
    {"half_horizontal", "hh"},
    {"half_horizontal_bottom", "hhb"},
    {"half_vertical", "vh"},
    {"half_vertical_right", "vhr"},
    {"mojang", "moj"},
    {"piglin", "pig"},
    {"rhombus", "mr"},
    {"skull", "sku"},
    {"small_stripes", "ss"},
    {"square_bottom_left", "bl"},
    {"square_bottom_right", "br"},
    {"square_top_left", "tl"},
    {"square_top_right", "tr"},
    {"straight_cross", "sc"},
    {"stripe_bottom", "bs"},
    {"stripe_center", "cs"},
    {"stripe_downleft", "dls"},
    {"stripe_downright", "drs"},
    {"stripe_left", "ls"},
    {"stripe_middle", "ms"},
    {"stripe_right", "rs"},
    {"stripe_top", "ts"},
    {"triangle_bottom", "bt"},
    {"triangle_top", "tt"},
    {"triangles_bottom", "bts"},
    {"triangles_top", "tts"},
});

[[nodiscard]] inline bool is_banner(const Block& block) { return block.form.ends_with("banner"); }
[[nodiscard]] inline bool is_sign(const Block& block) { return block.form.ends_with("sign"); }

}  // namespace voxatlas
