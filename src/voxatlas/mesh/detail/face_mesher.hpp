#pragma once

#include <array>
#include <vector>

#include "voxatlas/mesh/detail/shape_mesher.hpp"
#include "voxatlas/mesh/mesher.hpp"

namespace voxatlas::detail {

/// The reference mesher: it visits every face of every cube. For cubes it shares no mask or table with the
/// greedy mesher, so that tests can check one against the other.
class FaceMesher final : public Mesher {
public:
    explicit FaceMesher(bool occlusion) : occlusion_(occlusion), shapes_(occlusion) {}

private:
    struct Cell {
        BlockId block;
        Fill fill;
    };

    MeshView mesh_chunk(const Neighbourhood& chunks, LightField* light) override;
    void copy_with_border(const Neighbourhood& chunks);
    [[nodiscard]] const Cell& at(glm::ivec3 position) const;
    [[nodiscard]] std::uint8_t occlusion_of(glm::ivec3 position, Face face) const;

    bool occlusion_;
    ShapeMesher shapes_;
    std::vector<Cell> cells_;
    std::array<std::vector<Quad>, kPasses> quads_;
};

}  // namespace voxatlas::detail
