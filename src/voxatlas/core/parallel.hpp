#pragma once

#include <cstddef>
#include <functional>

namespace voxatlas {

/// `wanted`, or one for each core if it is 0.
[[nodiscard]] int thread_count(int wanted = 0);

/// Calls `job(index, worker)` for every index below `count`, on thread_count(threads) workers numbered
/// from 0, of which the caller is one. Rethrows the exception of the lowest index that threw.
void parallel_for(std::size_t count, int threads,
                  const std::function<void(std::size_t index, int worker)>& job);

}  // namespace voxatlas
