#pragma once

#include <array>
#include <vector>

#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/world/light.hpp"

namespace voxatlas {

/// Gives a mesher's quads their light, and water its lowered surface. A merged quad is cut only where the
/// light changes across it, so the mesher itself need know nothing of light. Keep one for each thread.
class Lighter {
public:
    /// `mesh` is that of the chunk at `chunk_y` in the centre column. The result lasts until the next call.
    [[nodiscard]] MeshView light(const MeshView& mesh, const Surroundings& surroundings, int chunk_y);

private:
    struct FaceState {
        FaceLight light;
        bool lowered = false;
        bool done = false;

        bool operator==(const FaceState&) const = default;
    };

    [[nodiscard]] FaceLight light_of_face(glm::ivec3 front, Face face) const;
    void add_lit(const Quad& quad, const Neighbourhood& chunks, std::vector<Quad>& out);
    [[nodiscard]] FaceLight light_of_shape(const ShapeQuad& quad, const Shape& shape) const;
    [[nodiscard]] ShapeQuad lit(ShapeQuad quad, const Chunk& chunk) const;

    LightField field_;
    std::array<std::array<FaceState, kChunkSide>, kChunkSide> faces_;
    std::array<std::vector<Quad>, kPasses> quads_;
    std::array<std::vector<ShapeQuad>, kPasses> shapes_;
};

}  // namespace voxatlas
