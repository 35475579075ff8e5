#include "voxatlas/mesh/coarse_lighter.hpp"

#include <algorithm>
#include <numeric>

#include "voxatlas/mesh/detail/quad_bits.hpp"
#include "voxatlas/world/lod.hpp"

namespace voxatlas {

namespace {

Quad darkened_at_bottom(const Quad& quad) {
    // Occlusion level 2 at the two lower corners. Each corner has two bits, and corner 0 has the lowest.
    constexpr std::uint8_t kAtLowU = 0b00'10'00'10;  // For an east or west face, whose u is y.
    constexpr std::uint8_t kAtLowV = 0b00'00'10'10;  // For a north or south face, whose v is y.
    const std::uint8_t occlusion = axis_of(quad.face()) == 0 ? kAtLowU : kAtLowV;
    return {quad.cell(), quad.width(), quad.height(), quad.face(), quad.block(), occlusion};
}

}  // namespace

MeshView CoarseLighter::finish(const MeshView& mesh, const ChunkColumn& column, int chunk_y, int level,
                               const BlockTable& blocks) {
    const int cell_height = 1 << cell_bits(level).y;
    const auto depth_at = [&](glm::ivec3 cell) {
        cell += glm::ivec3(0, chunk_y * kChunkSide, 0);
        // A wall on the column's side is seen only at its top.
        if (is_outside_column(cell))
            cell = {std::clamp(cell.x, 0, kLastInChunk), cell.y + 1, std::clamp(cell.z, 0, kLastInChunk)};
        int depth = 0;
        for (; depth < kFullLight && blocks[block_in(&column, cell)].fluid == Fluid::water; ++cell.y)
            depth += cell_height;
        return std::min(depth, kFullLight);
    };

    MeshView view;
    for (int pass = 0; pass < kPasses; ++pass) {
        quads_[pass].clear();
        for (Quad quad : mesh.passes[pass].quads) {
            const Block& block = blocks[quad.block()];
            const bool is_water = block.fluid == Fluid::water;
            const glm::ivec3 front =
                quad.face_at(quad.width() - 1, quad.height() - 1).position() + normal_of(quad.face());
            if (is_water && is_outside_column(front)) continue;
            if (occlusion_ && !is_water && axis_of(quad.face()) != 1) quad = darkened_at_bottom(quad);
            if (light_) {
                const Light light{.sun = kFullLight - depth_at(front), .lamp = std::max(block.light - 1, 0)};
                detail::QuadBits::set_light(quad, {light.packed()});
            }
            if (light_ && is_water && quad.face() != Face::bottom) detail::QuadBits::lower(quad);
            quads_[pass].push_back(quad);
            ++view.passes[pass].face_starts[index_of(quad.face()) + 1];
        }
        std::array<std::uint32_t, 7>& starts = view.passes[pass].face_starts;
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        view.passes[pass].quads = quads_[pass];
    }
    return view;
}

}  // namespace voxatlas
