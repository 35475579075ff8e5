#pragma once

#include <memory>
#include <optional>

#include "voxatlas/world/chunk_source.hpp"
#include "voxatlas/world/generator.hpp"

namespace voxatlas {

/// Endless land from a game's own function. With no `first_view`, a camera starts over the origin.
/// @throws Error if the generator has no function, or its heights are out of range.
[[nodiscard]] std::shared_ptr<const ChunkSource> make_generated_source(
    std::shared_ptr<const BlockTable> blocks, Generator generator,
    const std::optional<Pose>& first_view = {});

/// Only air, with empty bounds.
[[nodiscard]] std::shared_ptr<const ChunkSource> make_empty_source(const BlockTableOptions& options);

}  // namespace voxatlas
