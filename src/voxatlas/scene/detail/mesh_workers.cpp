#include "voxatlas/scene/detail/mesh_workers.hpp"

#include <utility>

namespace voxatlas::detail {
namespace {

// Workers pause here while nobody is taking results.
constexpr std::size_t kMostWaitingResults = 512;

// Nothing if the job needs more steps.
std::optional<ColumnMesh> advance(MeshJob& job, ColumnMesher& mesher) {
    StyledWorld& world = *job.world;
    if (job.reaches) return mesher.remesh(world, job.key.column, job.regions.get(), job.reaches);
    if (job.key.level == 0) return mesher.mesh(world, job.key.column, job.scope);
    if (!job.begun) {
        job.begun = std::make_unique<CoarseColumn>(job.key, world.blocks());
        world.world().downsample(*job.begun);
    }
    if (!job.begun->is_finished()) {
        job.begun->read_next_column();
        return std::nullopt;
    }
    job.begun->keep_only(world.layers());
    return mesher.mesh_coarse(world, *job.begun);
}

}  // namespace

MeshWorkers::MeshWorkers(const MesherOptions& options, bool light, int threads) {
    for (int worker = 0; worker < threads; ++worker) {
        threads_.emplace_back([this, options, light](const std::stop_token& stop) {
            ColumnMesher mesher(options, light);
            const auto has_work = [&] { return !jobs_.empty() && results_.size() < kMostWaitingResults; };
            std::unique_lock lock(mutex_);
            while (job_ready_.wait(lock, stop, has_work) && !stop.stop_requested())
                do_next_step(lock, mesher);
        });
    }
}

MeshWorkers::~MeshWorkers() {
    for (std::jthread& thread : threads_) thread.request_stop();
}

bool MeshWorkers::step(ColumnMesher& mesher) {
    std::unique_lock lock(mutex_);
    if (jobs_.empty()) return false;
    do_next_step(lock, mesher);
    return true;
}

void MeshWorkers::do_next_step(std::unique_lock<std::mutex>& lock, ColumnMesher& mesher) {
    MeshJob job = std::move(jobs_.back());
    jobs_.pop_back();
    std::optional<ColumnMesh> mesh;
    std::exception_ptr failure;
    lock.unlock();
    try {
        mesh = advance(job, mesher);
    } catch (...) {
        failure = std::current_exception();
        mesh = ColumnMesh{job.key};
    }
    lock.lock();
    if (!mesh) return put_back(std::move(job));
    if (failure) failure_ = failure;
    results_.push_back({job.ticket, *std::move(mesh), job.reaches && !failure});
    result_ready_.notify_one();
}

// Behind the finer columns that are next in line, which a far one must not keep waiting.
void MeshWorkers::put_back(MeshJob job) {
    auto place = jobs_.end();
    while (place != jobs_.begin() && std::prev(place)->key.level < job.key.level) --place;
    jobs_.insert(place, std::move(job));
    job_ready_.notify_one();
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
