#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/look/theme.hpp"
#include "voxatlas/mesh/shape_quad.hpp"
#include "voxatlas/mesh/voxel_mesher.hpp"

namespace voxatlas::detail {

/// Gives each quad four vertices, however many blocks it covers. Borrows the table, and a theme of whole
/// tiles.
class MergedVertexWriter {
public:
    MergedVertexWriter(const Theme& theme, const BlockTable& blocks) : theme_(theme), blocks_(blocks) {}

    /// Both return the end of what they wrote.
    MergedVertex* write(std::span<const Quad> quads, MergedVertex* out);
    MergedVertex* write(std::span<const ShapeQuad> quads, MergedVertex* out);

private:
    struct Side {
        std::uint16_t tile = 0;
        bool u_runs_along_height = false;            ///< The tile's u, along the quad's.
        std::array<std::uint8_t, 4> tile_corners{};  ///< Which corner of the tile each of the face's shows.
    };
    struct BlockLooks {
        bool resolved = false;
        std::array<Side, 6> sides{};
        std::vector<FaceLook> shape_faces;
    };

    const BlockLooks& looks_of(BlockId id);
    void resolve(BlockId id);

    const Theme& theme_;
    const BlockTable& blocks_;
    std::vector<BlockLooks> looks_;
};

}  // namespace voxatlas::detail
