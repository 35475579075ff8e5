#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "voxatlas/scene/column_mesher.hpp"

namespace voxatlas::detail {

struct MeshJob {
    LodKey key;
    std::uint64_t ticket = 0;
    std::shared_ptr<StyledWorld> world;
    /// If set, only the chunks that it picks are meshed, and `regions` are those of the column as it is
    /// shown.
    ColumnMesher::Reaches reaches;
    std::shared_ptr<const AirRegions> regions;
    MeshScope scope = MeshScope::all;
    std::unique_ptr<CoarseColumn> begun;  ///< What earlier steps have read of a coarse column.
};

struct MeshResult {
    std::uint64_t ticket = 0;
    ColumnMesh mesh;
    bool partial = false;  ///< The chunks that it does not name stay as they are.
};

/// A queue of columns to mesh, and the threads that work on it. A job is done in short steps: one step meshes
/// a column, or reads one of those under a coarse column.
class MeshWorkers {
public:
    /// With 0 `threads`, only step() does any work.
    MeshWorkers(const MesherOptions& options, bool light, int threads);
    ~MeshWorkers();

    /// Lets `change` at the waiting jobs. The last is taken first.
    void change_queue(const std::function<void(std::vector<MeshJob>&)>& change);

    /// Does one step on the calling thread. Returns false if no job was waiting.
    bool step(ColumnMesher& mesher);

    /// Rethrows what a job threw.
    [[nodiscard]] std::optional<MeshResult> take(bool wait);

private:
    void do_next_step(std::unique_lock<std::mutex>& lock, ColumnMesher& mesher);
    void put_back(MeshJob job);

    std::mutex mutex_;
    std::condition_variable_any job_ready_;
    std::condition_variable_any result_ready_;
    std::vector<MeshJob> jobs_;
    std::deque<MeshResult> results_;
    std::exception_ptr failure_;
    std::vector<std::jthread> threads_;
};

}  // namespace voxatlas::detail
