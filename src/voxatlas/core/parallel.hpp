#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "voxatlas/core/progress.hpp"

namespace voxatlas {

/// `wanted`, or one for each core if it is 0.
[[nodiscard]] int thread_count(int wanted = 0);

/// Calls `job(index, worker)` for every index below `count`, on thread_count(threads) workers numbered
/// from 0, of which the caller is one. Rethrows the exception of the lowest index that threw.
void parallel_for(std::size_t count, int threads,
                  const std::function<void(std::size_t index, int worker)>& job,
                  const Progress& progress = {});

/// Threads that are kept from one loop to the next, for loops so short that starting a thread would show.
class ThreadTeam {
public:
    /// Has thread_count(threads) workers, of which the caller of run() is one.
    explicit ThreadTeam(int threads);
    ~ThreadTeam();

    /// As parallel_for(). One call at a time, and none from within a job.
    void run(std::size_t count, const std::function<void(std::size_t index, int worker)>& job);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace voxatlas
