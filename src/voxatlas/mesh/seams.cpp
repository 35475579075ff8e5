#include "voxatlas/mesh/seams.hpp"

#include <bit>

namespace voxatlas {

std::vector<Quad> seam_quads(const Neighbourhood& chunks) {
    std::vector<Quad> quads;
    for (const Face face : {Face::east, Face::west, Face::south, Face::north}) {
        const int axis = axis_of(face), layer = sign_of(face) > 0 ? kChunkSide - 1 : 0;
        const BitSlice &own = chunks.centre().opaque()[axis][layer],
                       &other = chunks.at(normal_of(face)).opaque()[axis][kChunkSide - 1 - layer];
        BitSlice hidden;
        for (int v = 0; v < kChunkSide; ++v) hidden[v] = own[v] & other[v];
        const auto cell_at = [&](int u, int v) {
            return layer << 5 * axis | u << 5 * u_axis(axis) | v << 5 * v_axis(axis);
        };
        for (int v = 0; v < kChunkSide; ++v) {
            while (hidden[v] != 0) {
                const BitRow run = hidden[v] & ~(hidden[v] + (hidden[v] & -hidden[v]));
                const int u = std::countr_zero(run), width = std::popcount(run);
                int height = 0;
                for (; v + height < kChunkSide && (hidden[v + height] & run) == run; ++height)
                    hidden[v + height] ^= run;
                quads.emplace_back(cell_at(u, v), width, height, face,
                                   chunks.centre().block(cell_at(u + width - 1, v + height - 1)), 0);
            }
        }
    }
    return quads;
}

}  // namespace voxatlas
