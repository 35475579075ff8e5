#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <unordered_map>
#include <vector>

#include "voxatlas/scene/chunk_mesh.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

struct SceneOptions {
    MesherOptions mesher;
    /// The view's radius across the ground, in blocks. Nothing means all of a world with an end.
    std::optional<double> distance = 256;
    bool light = true;  ///< Sunlight and lamps, and the lowered surface of water.
    int threads = 0;    ///< Workers; 0 is one for each core.
};

struct SceneStats {
    std::uint64_t chunks_meshed = 0;
    std::uint64_t chunks_remeshed = 0;  ///< Of those, the ones that replaced a mesh in view.
    std::size_t columns_waiting = 0;
};

/// Keeps the meshes round a moving eye: workers load and mesh the nearest columns first, and what falls
/// behind is dropped, so memory stays level. Knows nothing of OpenGL. Call it from one thread.
///
///     scene.update(camera.position, [&](const ChunkMesh& mesh) { renderer.set_mesh(mesh); });
class Scene {
public:
    using MeshSink = std::function<void(const ChunkMesh&)>;

    /// @throws Error if the options ask for all of an endless world, or for an instruction set that is
    /// lacking.
    Scene(std::shared_ptr<World> world, const SceneOptions& options);
    ~Scene();

    /// Hands over finished meshes, about `budget_bytes` at most, and empty ones for the chunks to forget.
    /// Never waits for a worker. Rethrows what a worker threw.
    void update(glm::dvec3 eye, const MeshSink& sink, std::size_t budget_bytes = std::size_t{2} << 20);

    /// The same, but waits until the view is complete.
    void settle(glm::dvec3 eye, const MeshSink& sink);

    /// Changes one block, and before it returns hands over the meshes that the change or its light reaches.
    /// Returns the chunk that now holds the block.
    std::shared_ptr<const Chunk> set_block(glm::ivec3 position, BlockId block, const MeshSink& sink);

    /// As SceneOptions::distance. It takes effect at the next update.
    void set_distance(std::optional<double> distance);

    [[nodiscard]] SceneStats stats() const;
    [[nodiscard]] World& world() const { return *world_; }

private:
    /// A column that is queued, being meshed or shown. A result whose ticket is not this one is stale.
    struct ColumnState {
        std::uint64_t ticket = 0;
        bool shown = false;
        std::vector<int> chunk_heights;
    };
    struct Job {
        ColumnKey key;
        std::uint64_t ticket;
    };
    struct Result {
        Job job;
        std::vector<ChunkMesh> meshes;
    };

    void follow(glm::dvec3 eye, const MeshSink& sink);
    [[nodiscard]] std::optional<Result> take_result(bool wait);
    std::size_t show(const Result& result, const MeshSink& sink);
    std::size_t hand_over(const ChunkMesh& mesh, ColumnState& state, const MeshSink& sink);
    void restart(ColumnKey key, ColumnState& state);
    void work(const std::stop_token& stop, ChunkMeshMaker& maker);

    std::shared_ptr<World> world_;
    SceneOptions options_;
    ChunkMeshMaker edit_maker_;
    std::optional<glm::dvec2> planned_from_;
    std::unordered_map<ColumnKey, ColumnState, KeyHash> columns_;
    std::uint64_t last_ticket_ = 0;
    SceneStats stats_;

    // Shared with the workers.
    std::mutex mutex_;
    std::condition_variable_any job_ready_, result_ready_;
    std::vector<Job> jobs_;  // The nearest is last.
    std::deque<Result> results_;
    std::exception_ptr failure_;
    std::vector<std::jthread> workers_;
};

}  // namespace voxatlas
