#pragma once

#include <array>
#include <string_view>

namespace voxatlas {

/// An instruction set. One binary holds the code for each, and all give the same results.
enum class Isa { portable, avx2, avx512 };

inline constexpr std::array kIsas{Isa::portable, Isa::avx2, Isa::avx512};

[[nodiscard]] std::string_view name_of(Isa isa);

/// Whether this CPU can run it. AVX-512 here includes VBMI2 and GFNI (Ice Lake, Zen 4 and later).
[[nodiscard]] bool is_supported(Isa isa);

/// @throws Error unless is_supported(isa).
void require_supported(Isa isa);

/// What to use when the caller has no preference: the widest that this CPU supports.
[[nodiscard]] Isa default_isa();

}  // namespace voxatlas
