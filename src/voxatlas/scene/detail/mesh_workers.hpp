#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "voxatlas/scene/column_mesher.hpp"

namespace voxatlas::detail {

struct MeshJob {
    LodKey key;
    std::uint64_t ticket = 0;
};

struct MeshResult {
    std::uint64_t ticket = 0;
    ColumnMesh mesh;
};

/// Threads that mesh a queue of columns.
class MeshWorkers {
public:
    /// `world` must outlive them.
    MeshWorkers(World& world, const MesherOptions& options, bool light, int threads);
    ~MeshWorkers();

    /// Lets `change` at the jobs that have not begun. The last is taken first.
    void change_queue(const std::function<void(std::vector<MeshJob>&)>& change);

    /// Rethrows what a worker threw.
    [[nodiscard]] std::optional<MeshResult> take(bool wait);

private:
    void do_next_job(std::unique_lock<std::mutex>& lock, ColumnMesher& mesher, const std::stop_token& stop);

    World& world_;
    std::mutex mutex_;
    std::condition_variable_any job_ready_, result_ready_;
    std::vector<MeshJob> jobs_;
    std::deque<MeshResult> results_;
    std::exception_ptr failure_;
    std::vector<std::jthread> threads_;
};

}  // namespace voxatlas::detail
