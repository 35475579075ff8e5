#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "voxatlas/image/image.hpp"

namespace voxatlas {

/// An sRGB level as linear light from 0 to 1, in which colours are averaged.
[[nodiscard]] float to_linear(std::uint8_t level);
[[nodiscard]] std::uint8_t to_srgb(float linear);

/// Colour weighted by alpha, and the mean alpha.
[[nodiscard]] Rgba mean_colour(const Image& image);
/// From 0 for grey to 1.
[[nodiscard]] float saturation_of(Rgba colour);
/// Degrees: 0 red, 120 green, 240 blue.
[[nodiscard]] float hue_of(Rgba colour);

/// RRGGBB or RRGGBBAA, with or without a leading '#'.
[[nodiscard]] std::optional<Rgba> parse_colour(std::string_view text);

}  // namespace voxatlas
