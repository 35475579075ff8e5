#pragma once

#include <span>

#include "voxatlas/mesh/quad.hpp"

namespace voxatlas {

/// Lowers `cells.min` and raises `cells.max` to hold the blocks that `quads` cover. They all face one way.
void enclose_quads(std::span<const Quad> quads, Face face, Box& cells);

}  // namespace voxatlas
