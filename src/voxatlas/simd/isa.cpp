#include "voxatlas/simd/isa.hpp"

#include <fmt/format.h>

#include "voxatlas/core/error.hpp"

namespace voxatlas {

std::string_view name_of(Isa isa) {
    constexpr std::array<std::string_view, kIsas.size()> kNames{"portable", "avx2", "avx512"};
    return kNames[static_cast<std::size_t>(isa)];
}

bool is_supported(Isa isa) {
#if defined(__x86_64__)
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if (isa == Isa::avx2) return avx2;
    if (isa == Isa::avx512) {
        return avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
               __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
               __builtin_cpu_supports("gfni");
    }
#endif
    return isa == Isa::portable;
}

void require_supported(Isa isa) {
    if (is_supported(isa)) return;
    throw Error(fmt::format("this CPU lacks {}; choose {} instead", name_of(isa), name_of(default_isa())));
}

Isa default_isa() {
    static const Isa kWidest = is_supported(Isa::avx512) ? Isa::avx512
                               : is_supported(Isa::avx2) ? Isa::avx2
                                                         : Isa::portable;
    return kWidest;
}

}  // namespace voxatlas
