#pragma once

#include <optional>
#include <span>
#include <vector>

#include "voxatlas/mesh/mesher.hpp"

namespace voxatlas {

/// A chunk's blended faces, cubes and shapes together, in an order that can be kept from far to near.
///
/// A ray leaves the eye's cell one step at a time, so sorting single faces by their steps from it is exact.
/// Merged quads are therefore cut up, unless all lie in one plane, as the sea does, and need no order.
class BlendedFaces {
public:
    BlendedFaces() = default;
    explicit BlendedFaces(const PassQuads& pass);

    /// `eye` is the eye's cell, relative to the chunk. Returns whether the order may have changed.
    bool sort_from(glm::ivec3 eye);

    [[nodiscard]] std::span<const ShapeQuad> quads() const { return quads_; }

private:
    std::vector<ShapeQuad> quads_;
    std::vector<glm::ivec3> centres_;  // In half blocks. Empty if the order does not matter.
    std::optional<glm::ivec3> sorted_from_;
};

}  // namespace voxatlas
