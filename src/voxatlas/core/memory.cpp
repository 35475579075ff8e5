#include "voxatlas/core/memory.hpp"

#include <atomic>

#include "voxatlas/core/platform.hpp"

namespace voxatlas {

void note_freed(std::size_t bytes) {
    constexpr std::size_t kWorthReturning = 4 << 20;
    static std::atomic<std::size_t> held = 0;
    if ((held += bytes) < kWorthReturning) return;
    held = 0;
    platform::release_free_memory();
}

}  // namespace voxatlas
