#pragma once

#include <array>
#include <vector>

#include "voxatlas/mesh/mesher.hpp"

namespace voxatlas::detail {

/// By Face, in the layout of its axis: the cubes whose face a shape covers, and the water that flows.
using CoveredFaces = std::array<BitVolume, 6>;

/// By Fill: the cells of water, leaves, glass and blended blocks. Defined only for those that the chunk
/// holds.
using SeeThroughCells = std::array<CellMask, kFills>;
inline constexpr std::array kSeeThroughFills{Fill::water, Fill::leaves, Fill::glass, Fill::blended};

/// Meshes the blocks that are not cubes, for both cube meshers.
class ShapeMesher {
public:
    explicit ShapeMesher(bool occlusion) : occlusion_(occlusion) {}

    /// Sets the shapes of each pass. Returns null if no shape covers a cube. With no shape nearby, it costs
    /// almost nothing. `see_through` is optional, and narrows the search along the chunk's sides.
    const CoveredFaces* mesh(const Neighbourhood& chunks, MeshView& view,
                             const SeeThroughCells* see_through = nullptr);

    /// Bit y is set if the last chunk has a shape at that height.
    [[nodiscard]] BitRow layers() const { return layers_; }

    /// Lights the shapes that the last call set. `field` has their layers selected.
    void light(const Chunk& chunk, const LightField& field);

private:
    void add_faces(const Neighbourhood& chunks, glm::ivec3 position, const ShapeForm& form);
    void add_cell(const Neighbourhood& chunks, glm::ivec3 position);
    void cover_border(const Neighbourhood& chunks, Face face, const SeeThroughCells* see_through);
    void cover_cube(glm::ivec3 position, Face side);

    bool occlusion_;
    std::array<std::vector<ShapeQuad>, kPasses> quads_;
    CellMask cells_{};
    CoveredFaces covered_{};
    BitRow layers_ = 0;
    bool covers_any_ = false;
};

}  // namespace voxatlas::detail
