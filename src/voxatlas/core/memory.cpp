#include "voxatlas/core/memory.hpp"

#include <atomic>
#include <cstdlib>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace voxatlas {

void note_freed([[maybe_unused]] std::size_t bytes) {
#if defined(__GLIBC__)
    constexpr std::size_t kWorthReturning = 4 << 20;
    static std::atomic<std::size_t> held = 0;
    if ((held += bytes) < kWorthReturning) return;
    held = 0;
    malloc_trim(0);
#endif
}

}  // namespace voxatlas
