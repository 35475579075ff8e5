#pragma once

#include <memory>

#include "voxatlas/mesh/detail/shape_mesher.hpp"
#include "voxatlas/mesh/detail/slice_kernels.hpp"
#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/simd/mask_kernels.hpp"

namespace voxatlas::detail {

/// Decides which masks and slices a chunk needs, and leaves the work to one instruction set's kernels.
class GreedyMesher final : public Mesher {
public:
    GreedyMesher(const MaskKernels<std::uint8_t>& masks, const SliceKernels& slices, bool occlusion);
    ~GreedyMesher() override;

private:
    struct Workspace;
    enum class Lighting { graded, leaves, water_surface };
    struct Layers {
        BitRow y, z;
    };

    MeshView mesh_chunk(const Neighbourhood& chunks, LightField* light) override;
    void select_see_through(const Chunk& chunk, Layers& compared);
    void compare_cells(const Chunk& chunk, Layers layers);
    const BitVolume& exposed_cells(const Neighbourhood& chunks, Fill fill, Face face);
    const BitVolume& exposed_water(const Neighbourhood& chunks, Face face);
    void find_water_surface(const Neighbourhood& chunks);
    void split_at_surface(int axis);
    const BitVolume& uncovered(const BitVolume& cells, Face face, BitRow slices);
    Quad* mesh_job(const FaceJob& job, Lighting lighting, Quad* out);
    void mesh_axis(const Neighbourhood& chunks, int axis, const OpaquePlanes& opaque, LiveSlices opaque_live,
                   MeshView& view);

    const MaskKernels<std::uint8_t>& masks_;
    const SliceKernels& slices_;
    bool occlusion_;
    ShapeMesher shapes_;
    const CoveredFaces* covered_ = nullptr;
    const LightField* light_ = nullptr;
    std::unique_ptr<Workspace> work_;
};

}  // namespace voxatlas::detail
