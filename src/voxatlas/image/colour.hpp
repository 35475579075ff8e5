#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "voxatlas/image/image.hpp"

namespace voxatlas {

/// An sRGB level as linear light from 0 to 1, in which colours are averaged.
[[nodiscard]] float to_linear(std::uint8_t level);
[[nodiscard]] std::uint8_t to_srgb(float linear);

/// RRGGBB or RRGGBBAA, with or without a leading '#'.
[[nodiscard]] std::optional<Rgba> parse_colour(std::string_view text);

}  // namespace voxatlas
