#include "voxatlas/mesh/seams.hpp"

#include <bit>

namespace voxatlas {
namespace {

// Adding the lowest set bit carries through its run and clears it.
BitRow lowest_run_of_ones(BitRow row) {
    const BitRow lowest_bit = row & -row;
    return row & ~(row + lowest_bit);
}

}  // namespace

std::vector<Quad> seam_quads(const Neighbourhood& chunks) {
    constexpr std::size_t kUsualSeams = 64;
    std::vector<Quad> quads;
    quads.reserve(kUsualSeams);
    for (const Face face : {Face::east, Face::west, Face::south, Face::north}) {
        const int axis = axis_of(face);
        const int layer = sign_of(face) > 0 ? kLastInChunk : 0;
        const BitSlice& own = chunks.centre().opaque()[axis][layer];
        const BitSlice& other = chunks.at(normal_of(face)).opaque()[axis][kLastInChunk - layer];
        BitSlice hidden;
        for (int v = 0; v < kChunkSide; ++v) hidden[v] = own[v] & other[v];
        const auto cell_at = [&](int u, int v) {
            return layer << cell_shift(axis) | u << cell_shift(u_axis(axis)) | v << cell_shift(v_axis(axis));
        };
        for (int v = 0; v < kChunkSide; ++v) {
            while (hidden[v] != 0) {
                const BitRow run = lowest_run_of_ones(hidden[v]);
                const int u = std::countr_zero(run);
                const int width = std::countr_one(run >> u);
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
