#include "voxatlas/mesh/detail/leaf_light.hpp"

#include <bit>
#include <cstring>

namespace voxatlas::detail {
namespace {

using SixteenLights = std::uint8_t __attribute__((vector_size(16)));
using EightPairs = std::uint16_t __attribute__((vector_size(16)));

// Two cells get the same byte if kLeafLight gives them the same.
SixteenLights leaf_light_keys(SixteenLights cells) {
    static_assert(kLeafSunStep == 3 && kFullLight % kLeafSunStep == 0);
    // Up to 15, a third is 11 / 32. Each byte's product fits in it.
    const EightPairs darkness = EightPairs(cells) >> Light::kLevelBits & 0x0F0F;
    return SixteenLights(darkness * 11 & 0xE0E0) | (cells & Light::kLevelMask);
}

BitRow with_neighbours(BitRow layers) { return layers | layers << 1 | layers >> 1; }

int outer_layer_of(Face face) { return sign_of(face) > 0 ? kLastInChunk : 0; }

void intersect(const BitSlice& one, const BitSlice& other, BitSlice& out) {
    BitSlice both;
    for (int v = 0; v < kChunkSide; ++v) both[v] = one[v] & other[v];
    out = both;
}

}  // namespace

void LeafLight::compare(const LightField& field, BitRow z_layers, BitRow y_layers,
                        const MaskKernels<std::uint8_t>& masks) {
    z_layers = with_neighbours(z_layers);
    y_layers = with_neighbours(y_layers);
    for (BitRow rest = y_layers; rest != 0; rest &= rest - 1) {
        const int y = std::countr_zero(rest);
        const std::uint8_t* from = field.cell({0, y, 0});
        std::uint8_t* to = &shown_[cell_of({0, y, 0})];
        for (int z = 0; z < kChunkSide; ++z) {
            for (int x = 0; x < kChunkSide; x += sizeof(SixteenLights)) {
                SixteenLights cells;
                std::memcpy(&cells, from + LightField::offset_of({x, 0, z}), sizeof cells);
                cells = leaf_light_keys(cells);
                std::memcpy(to + (z << cell_shift(2)) + x, &cells, sizeof cells);
            }
        }
    }
    masks.compare(shown_.data(), z_layers, y_layers, same_light_);
}

FaceJob LeafLight::split(const FaceJob& job) {
    const int axis = axis_of(job.face);
    const int outer = outer_layer_of(job.face);
    for (BitRow slices = job.slices & ~(BitRow{1} << outer); slices != 0; slices &= slices - 1) {
        const int layer = std::countr_zero(slices);
        const int front = layer + sign_of(job.face);
        intersect(job.same_u[layer], same_light_[u_axis(axis)][axis][front], same_u_[layer]);
        intersect(job.same_v[layer], same_light_[v_axis(axis)][axis][front], same_v_[layer]);
    }
    same_u_[outer] = job.same_u[outer];
    same_v_[outer] = job.same_v[outer];
    return {job.face, job.slices, job.cells, same_u_, same_v_, job.opaque, job.shade};
}

const BitVolume& LeafLight::left_over(const BitVolume& uneven, Face face) {
    const int outer = outer_layer_of(face);
    left_over_[outer] = uneven[outer];
    left_over_[kLastInChunk - outer] = {};
    return left_over_;
}

}  // namespace voxatlas::detail
