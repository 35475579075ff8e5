#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "voxatlas/atlas/atlas.hpp"
#include "voxatlas/export/model.hpp"

namespace voxatlas::detail {

/// The tile that each face of a model shows, by pass, as its index in the atlas.
using FaceTiles = std::array<std::vector<std::uint16_t>, kPasses>;

/// Gives `model` an image of the tiles of `atlas` that it shows, each inside a gutter, and moves its UVs
/// from `atlas` to that image. The tiles keep their order.
void pack_with_gutters(Model& model, const Atlas& atlas, const FaceTiles& tiles);

}  // namespace voxatlas::detail
