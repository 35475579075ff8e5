#include "voxatlas/scene/detail/mesh_workers.hpp"

#include <utility>

#include "voxatlas/core/parallel.hpp"

namespace voxatlas::detail {
namespace {

// Workers pause here while nobody is taking results.
constexpr std::size_t kMostWaitingResults = 512;

}  // namespace

MeshWorkers::MeshWorkers(World& world, const MesherOptions& options, bool light, int threads)
    : world_(world) {
    for (int worker = 0; worker < thread_count(threads); ++worker) {
        threads_.emplace_back([this, options, light](const std::stop_token& stop) {
            ColumnMesher mesher(options, light);
            const auto has_work = [&] { return !jobs_.empty() && results_.size() < kMostWaitingResults; };
            std::unique_lock lock(mutex_);
            while (job_ready_.wait(lock, stop, has_work) && !stop.stop_requested())
                do_next_job(lock, mesher, stop);
        });
    }
}

MeshWorkers::~MeshWorkers() {
    for (std::jthread& thread : threads_) thread.request_stop();
}

void MeshWorkers::do_next_job(std::unique_lock<std::mutex>& lock, ColumnMesher& mesher,
                              const std::stop_token& stop) {
    const MeshJob job = jobs_.back();
    jobs_.pop_back();
    // A far column of a save takes seconds to read, and must not keep the near ones waiting.
    const auto go_on = [&] {
        std::unique_lock inner(mutex_);
        while (!stop.stop_requested() && !jobs_.empty() && jobs_.back().key.level < job.key.level)
            do_next_job(inner, mesher, stop);
        return !stop.stop_requested();
    };
    MeshResult result{job.ticket, {job.key}};
    std::exception_ptr failure;
    lock.unlock();
    try {
        result.mesh = mesher.mesh(world_, job.key, go_on);
    } catch (...) {
        failure = std::current_exception();
    }
    lock.lock();
    if (failure) failure_ = failure;
    results_.push_back(std::move(result));
    result_ready_.notify_one();
}

void MeshWorkers::change_queue(const std::function<void(std::vector<MeshJob>&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(jobs_);
    job_ready_.notify_all();
}

std::optional<MeshResult> MeshWorkers::take(bool wait) {
    std::unique_lock lock(mutex_);
    if (wait) result_ready_.wait(lock, [&] { return !results_.empty(); });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    if (results_.empty()) return std::nullopt;
    MeshResult result = std::move(results_.front());
    results_.pop_front();
    job_ready_.notify_one();
    return result;
}

}  // namespace voxatlas::detail
