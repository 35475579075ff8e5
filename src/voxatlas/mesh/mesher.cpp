#include "voxatlas/mesh/mesher.hpp"

#include "voxatlas/mesh/detail/face_mesher.hpp"
#include "voxatlas/mesh/detail/greedy_mesher.hpp"

namespace voxatlas {
namespace {

const detail::SliceKernels& slice_kernels([[maybe_unused]] Isa isa) {
#if defined(__x86_64__)
    if (isa == Isa::avx512) return detail::avx512::kSliceKernels;
    if (isa == Isa::avx2) return detail::avx2::kSliceKernels;
#endif
    return detail::portable::kSliceKernels;
}

}  // namespace

std::size_t MeshView::quad_count() const {
    std::size_t count = 0;
    for (const PassQuads& pass : passes) count += pass.quads.size() + pass.shapes.size();
    return count;
}

std::size_t MeshView::byte_count() const {
    std::size_t count = 0;
    for (const PassQuads& pass : passes) count += pass.quads.size_bytes() + pass.shapes.size_bytes();
    return count;
}

std::size_t MeshView::face_count() const {
    std::size_t count = 0;
    for (const PassQuads& pass : passes) {
        count += pass.shapes.size();
        for (const Quad& quad : pass.quads) count += static_cast<std::size_t>(quad.width()) * quad.height();
    }
    return count;
}

std::unique_ptr<Mesher> make_mesher(const MesherOptions& options) {
    require_supported(options.isa);
    if (options.kind == MesherKind::faces) return std::make_unique<detail::FaceMesher>(options.occlusion);
    return std::make_unique<detail::GreedyMesher>(detail::mask_kernels(options.isa),
                                                  slice_kernels(options.isa), options.occlusion);
}

}  // namespace voxatlas
