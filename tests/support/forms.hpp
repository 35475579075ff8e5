#pragma once

#include <array>
#include <memory>

#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/simd/mask_kernels.hpp"

namespace voxatlas::test {

/// A set of SIMD kernels: one for each Isa, in its order, and AVX-512 on emulated intrinsics.
enum class Form { portable, avx2, avx512, avx512_emulated };

inline constexpr std::array kForms{Form::portable, Form::avx2, Form::avx512, Form::avx512_emulated};

/// Also names the instances of a parameterised test.
std::ostream& operator<<(std::ostream& out, Form form);

[[nodiscard]] bool runs_here(Form form);
[[nodiscard]] const detail::MaskKernels<std::uint8_t>& mask_kernels_of(Form form);
[[nodiscard]] std::unique_ptr<Mesher> make_greedy_mesher(Form form, bool occlusion);
[[nodiscard]] std::unique_ptr<LightField> make_light_field(Form form);

}  // namespace voxatlas::test
