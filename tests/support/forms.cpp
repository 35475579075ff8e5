#include "support/forms.hpp"

#include <ostream>

#include "voxatlas/mesh/detail/greedy_mesher.hpp"
#include "voxatlas/world/detail/light_kernels.hpp"

namespace voxatlas::detail::avx512_emulated {
extern const MaskKernels<std::uint8_t> kMaskKernels;
extern const SliceKernels kSliceKernels;
extern const LightKernels kLightKernels;
}  // namespace voxatlas::detail::avx512_emulated

namespace voxatlas::test {

std::ostream& operator<<(std::ostream& out, Form form) {
    return out << (form == Form::avx512_emulated ? "avx512_emulated" : name_of(static_cast<Isa>(form)));
}

bool runs_here(Form form) { return form == Form::avx512_emulated || is_supported(static_cast<Isa>(form)); }

const detail::MaskKernels<std::uint8_t>& mask_kernels_of(Form form) {
    if (form == Form::avx512_emulated) return detail::avx512_emulated::kMaskKernels;
    return detail::mask_kernels(static_cast<Isa>(form));
}

std::unique_ptr<Mesher> make_greedy_mesher(Form form, bool occlusion) {
    if (form != Form::avx512_emulated)
        return make_mesher({.occlusion = occlusion, .isa = static_cast<Isa>(form)});
    return std::make_unique<detail::GreedyMesher>(mask_kernels_of(form),
                                                  detail::avx512_emulated::kSliceKernels, occlusion);
}

std::unique_ptr<LightField> make_light_field(Form form) {
    if (form != Form::avx512_emulated) return std::make_unique<LightField>(static_cast<Isa>(form));
    return std::make_unique<LightField>(detail::avx512_emulated::kLightKernels);
}

}  // namespace voxatlas::test
