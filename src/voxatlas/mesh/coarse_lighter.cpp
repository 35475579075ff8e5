#include "voxatlas/mesh/coarse_lighter.hpp"

#include <algorithm>
#include <numeric>

#include "voxatlas/mesh/detail/quad_bits.hpp"
#include "voxatlas/world/lod.hpp"

namespace voxatlas {

namespace {

Quad darkened_at_foot(const Quad& quad) {
    // Level 2, at the corners of the plane that have the lower y.
    const std::uint8_t occlusion = axis_of(quad.face()) == 0 ? 0x22 : 0x0A;
    return {quad.cell(), quad.width(), quad.height(), quad.face(), quad.block(), occlusion};
}

}  // namespace

MeshView CoarseLighter::finish(const MeshView& mesh, const ChunkColumn& column, int chunk_y, int level,
                               const BlockTable& blocks) {
    const int cell_height = 1 << cell_bits(level).y;
    const auto depth_at = [&](glm::ivec3 cell) {
        cell += glm::ivec3(0, chunk_y * kChunkSide, 0);
        // A wall on the column's side is seen only at its top.
        if ((cell.x | cell.z) >> 5 != 0)
            cell = {std::clamp(cell.x, 0, 31), cell.y + 1, std::clamp(cell.z, 0, 31)};
        int depth = 0;
        for (; depth < kFullLight && blocks[block_in(&column, cell)].liquid; ++cell.y) depth += cell_height;
        return std::min(depth, kFullLight);
    };

    MeshView view;
    for (int pass = 0; pass < kPasses; ++pass) {
        quads_[pass].clear();
        for (Quad quad : mesh.passes[pass].quads) {
            const Block& block = blocks[quad.block()];
            const glm::ivec3 front =
                quad.face_at(quad.width() - 1, quad.height() - 1).position() + normal_of(quad.face());
            if (block.liquid && (front.x | front.z) >> 5 != 0) continue;
            if (occlusion_ && !block.liquid && axis_of(quad.face()) != 1) quad = darkened_at_foot(quad);
            if (light_)
                detail::QuadBits::set_light(
                    quad, {Light{kFullLight - depth_at(front), std::max(block.light - 1, 0)}.packed()});
            if (light_ && block.liquid && quad.face() != Face::bottom) detail::QuadBits::lower(quad);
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
