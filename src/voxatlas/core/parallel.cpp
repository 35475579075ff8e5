#include "voxatlas/core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace voxatlas {

int thread_count(int wanted) {
    return wanted > 0 ? wanted : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t, int)>& job) {
    std::atomic<std::size_t> next = 0;
    std::mutex failure_mutex;
    std::exception_ptr failure;
    std::size_t failed_index = count;

    const auto work = [&](int worker) {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                job(index, worker);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(failure_mutex);
                if (index < failed_index) failure = std::current_exception();
                failed_index = std::min(failed_index, index);
            }
        }
    };
    {
        const auto workers = static_cast<int>(std::min<std::size_t>(thread_count(threads), count));
        std::vector<std::jthread> helpers;
        for (int worker = 1; worker < workers; ++worker) helpers.emplace_back(work, worker);
        work(0);
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace voxatlas
