#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "voxatlas/export/model.hpp"

namespace voxatlas::detail {

/// By Pass, and then in the order of its faces: the number of each one's look, as VertexBuilder gives it.
using FaceLooks = std::array<std::vector<std::uint32_t>, kPasses>;

/// Gives `model` an atlas of only the pictures that its faces show, each with a gutter, and moves its UVs
/// there from `atlas`. An overlay is painted onto its picture, and an opaque face's picture has no holes.
void pack_with_gutters(Model& model, const Atlas& atlas, const VertexBuilder& builder, const FaceLooks& looks,
                       bool tint);

}  // namespace voxatlas::detail
