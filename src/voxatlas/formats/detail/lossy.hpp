#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "voxatlas/formats/world_file.hpp"

/// What the writers share: choosing colours, and saying what a format cannot hold.
namespace voxatlas::lossy {

/// The world's own, or else MagicaVoxel's.
[[nodiscard]] Palette palette_of(const WorldFile& world);

/// The index of the choice that looks most like `colour`. Alpha does not count.
[[nodiscard]] std::size_t nearest_colour(Rgba colour, std::span<const Rgba> choices);

/// "2 block entities and 1 entity", or nothing if the world has neither.
[[nodiscard]] std::string entities_in_words(const WorldFile& world);

/// Starts the message with the file's name.
void warn(const SaveOptions& options, const std::string& message);

}  // namespace voxatlas::lossy
