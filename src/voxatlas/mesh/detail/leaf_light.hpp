#pragma once

#include <array>
#include <cstdint>

#include "voxatlas/mesh/detail/slice_kernels.hpp"
#include "voxatlas/simd/mask_kernels.hpp"

namespace voxatlas::detail {

/// Keeps faces of leaves from merging where their light differs. A crown has many, so they are compared as
/// whole rows, and not face by face.
class LeafLight {
public:
    /// Compares the cells within one of those layers. `field` has `y_layers` selected.
    void compare(const LightField& field, BitRow z_layers, BitRow y_layers,
                 const MaskKernels<std::uint8_t>& masks);

    /// The same job, less the merges that light forbids. It lasts until the next call.
    [[nodiscard]] FaceJob split(const FaceJob& job);
    /// Of `uneven`, the layer that split() could not see to, since its fronts are in the next chunk.
    [[nodiscard]] const BitVolume& left_over(const BitVolume& uneven, Face face);

private:
    alignas(64) std::array<std::uint8_t, kChunkCells + kIndexPadding> shown_{};
    SameMasks same_light_{};
    BitVolume same_u_{};
    BitVolume same_v_{};
    BitVolume left_over_{};
};

}  // namespace voxatlas::detail
