#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "voxatlas/core/parallel.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace voxatlas::detail {

/// Calls `make(index)` for every index below `count`, on several threads, and hands the results to `take`
/// in order, one at a time. At most two results a thread exist at once.
template <class Make, class Take>
void make_in_order(std::size_t count, int threads, const Make& make, const Take& take,
                   const Progress& progress) {
    using Result = decltype(make(std::size_t{}));
    std::vector<std::optional<Result>> waiting(2 * static_cast<std::size_t>(thread_count(threads)));
    std::mutex mutex;
    std::condition_variable advanced;
    std::size_t taken = 0;
    std::size_t first_failure = count;

    const auto run = [&](std::size_t index, int worker) {
        std::unique_lock lock(mutex);
        advanced.wait(lock, [&] { return index < taken + waiting.size() || index > first_failure; });
        if (index > first_failure) return;
        lock.unlock();
        Result made = make(index);
        lock.lock();
        waiting[index % waiting.size()] = std::move(made);
        while (auto next = std::exchange(waiting[taken % waiting.size()], std::nullopt)) {
            take(std::move(*next));
            ++taken;
        }
        const std::size_t done = taken;
        lock.unlock();
        advanced.notify_all();
        if (progress && worker == 0 && done < count) progress(done, count);
    };
    parallel_for(count, threads, [&](std::size_t index, int worker) {
        try {
            run(index, worker);
        } catch (...) {
            const std::scoped_lock lock(mutex);
            // Nothing from `taken` on may ever be taken, so nobody may wait for room.
            first_failure = std::min({first_failure, index, taken + waiting.size() - 1});
            advanced.notify_all();
            throw;
        }
    });
    if (progress) progress(count, count);
}

}  // namespace voxatlas::detail
