#include "voxatlas/core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace voxatlas {

int thread_count(int wanted) {
    return wanted > 0 ? wanted : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

struct ThreadTeam::State {
    void work(int worker) {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                (*job)(index, worker);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (index < failed_index) failure = std::current_exception();
                failed_index = std::min(failed_index, index);
            }
        }
    }

    void help(const std::stop_token& stop, int worker) {
        for (unsigned seen = 0; await(stop, [&] { return loops != seen; }); ++seen) {
            work(worker);
            if (--busy == 0) announce();
        }
    }

    /// Returns false if stopped first.
    /// Polls before it sleeps, since waking a core takes as long as a short loop.
    template <class Condition>
    bool await(const std::stop_token& stop, Condition holds) {
        const auto limit = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
        while (!stop.stop_requested() && std::chrono::steady_clock::now() < limit) {
            if (holds()) return true;
            std::this_thread::yield();
        }
        std::unique_lock lock(mutex);
        return changed.wait(lock, stop, holds);
    }

    void announce() {
        const std::scoped_lock lock(mutex);
        changed.notify_all();
    }

    const std::function<void(std::size_t, int)>* job = nullptr;
    std::size_t count = 0, failed_index = 0;
    std::exception_ptr failure;
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> busy = 0;  ///< Helpers that have yet to finish this loop.
    std::atomic<unsigned> loops = 0;
    std::mutex mutex;
    std::condition_variable_any changed;
    std::vector<std::jthread> helpers;  // Last, so that they end before what they use.
};

ThreadTeam::ThreadTeam(int threads) : state_(std::make_unique<State>()) {
    for (int worker = 1, workers = thread_count(threads); worker < workers; ++worker) {
        state_->helpers.emplace_back(
            [state = state_.get(), worker](const std::stop_token& stop) { state->help(stop, worker); });
    }
}

ThreadTeam::~ThreadTeam() {
    for (std::jthread& helper : state_->helpers) helper.request_stop();
}

void ThreadTeam::run(std::size_t count, const std::function<void(std::size_t, int)>& job) {
    State& state = *state_;
    state.job = &job;
    state.count = state.failed_index = count;
    state.next = 0;
    state.busy = state.helpers.size();
    ++state.loops;
    state.announce();
    state.work(0);
    state.await({}, [&] { return state.busy == 0; });
    if (state.failure) std::rethrow_exception(std::exchange(state.failure, nullptr));
}

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t, int)>& job,
                  const Progress& progress) {
    if (count == 0) return;
    ThreadTeam team(static_cast<int>(std::min<std::size_t>(thread_count(threads), count)));
    if (!progress) return team.run(count, job);
    std::atomic<std::size_t> done = 0;
    team.run(count, [&](std::size_t index, int worker) {
        job(index, worker);
        ++done;
        if (worker == 0) progress(done, count);
    });
}

}  // namespace voxatlas
