#pragma once

#include <glm/gtc/type_precision.hpp>
#include <optional>
#include <span>
#include <vector>

#include "voxatlas/mesh/mesher.hpp"

namespace voxatlas {

/// A chunk's blended faces, cubes and shapes together, in an order that can be kept from far to near.
///
/// Every cell that a ray enters is one step farther from the eye's cell, so sorting single faces by Manhattan
/// distance is exact. Merged quads are therefore split into single faces, unless all lie in one plane, as
/// the sea's do, and need no order.
class BlendedFaces {
public:
    BlendedFaces() = default;
    explicit BlendedFaces(const PassQuads& pass);

    /// `eye` is the eye's cell, relative to the chunk. Returns whether the order may have changed.
    bool sort_from(glm::ivec3 eye);

    [[nodiscard]] std::span<const ShapeQuad> quads() const { return quads_; }
    [[nodiscard]] bool has_shapes() const { return has_shapes_; }

private:
    std::vector<ShapeQuad> quads_;
    std::vector<glm::i8vec3> centres_;  // In half blocks. Empty if the order does not matter.
    std::optional<glm::ivec3> sorted_from_;
    bool has_shapes_ = false;
};

}  // namespace voxatlas
