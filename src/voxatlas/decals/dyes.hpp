#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "voxatlas/image/image.hpp"

namespace voxatlas {

/// An opaque colour from 0xRRGGBB.
constexpr Rgba colour_of_hex(int hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), 255};
}

struct Dye {
    std::string_view name;
    int cloth;  ///< 0xRRGGBB on a banner.
    int ink;    ///< The same on a glowing sign.
};

/// By Minecraft's number for each, from 1.13 on.
inline constexpr auto kDyes = std::to_array<Dye>({
    {"white", 0xF9FFFE, 0xFFFFFF},
    {"orange", 0xF9801D, 0xFF681F},
    {"magenta", 0xC74EBD, 0xFF00FF},
    {"light_blue", 0x3AB3DA, 0x9AC0CD},
    {"yellow", 0xFED83D, 0xFFFF00},
    {"lime", 0x80C71F, 0xBFFF00},
    {"pink", 0xF38BAA, 0xFF69B4},
    {"gray", 0x474F52, 0x808080},
    {"light_gray", 0x9D9D97, 0xD3D3D3},
    {"cyan", 0x169C9C, 0x00FFFF},
    {"purple", 0x8932B8, 0xA020F0},
    {"blue", 0x3C44AA, 0x0000FF},
    {"brown", 0x835432, 0x8B4513},
    {"green", 0x5E7C16, 0x00FF00},
    {"red", 0xB02E26, 0xFF0000},
    {"black", 0x1D1D21, 0x000000},
});

/// Null if there is none.
[[nodiscard]] inline const Dye* dye_named(std::string_view name) {
    const auto found = std::ranges::find(kDyes, name, &Dye::name);
    return found == kDyes.end() ? nullptr : &*found;
}

}  // namespace voxatlas
