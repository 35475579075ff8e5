#pragma once

#include <array>
#include <vector>

#include "voxatlas/mesh/mesher.hpp"

namespace voxatlas::detail {

/// By Face, in the layout of its axis: the cubes whose face a shape covers.
using CoveredFaces = std::array<BitVolume, 6>;

/// Meshes the blocks that are no cubes, for both cube meshers.
class ShapeMesher {
public:
    explicit ShapeMesher(bool occlusion) : occlusion_(occlusion) {}

    /// Sets the details of each pass. Returns null, at almost no cost, if there is no shape about.
    const CoveredFaces* mesh(const Neighbourhood& chunks, MeshView& view);

private:
    void add_faces(const Neighbourhood& chunks, glm::ivec3 position, const Shape& shape);
    void cover_cube(const Chunk& chunk, glm::ivec3 position, Face toward, const Shape& shape);

    bool occlusion_;
    std::array<std::vector<DetailQuad>, kPasses> quads_;
    CoveredFaces covered_{};
};

}  // namespace voxatlas::detail
