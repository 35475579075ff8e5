#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>

#include "voxatlas/scene/detail/mesh_workers.hpp"
#include "voxatlas/scene/lod_plan.hpp"

namespace voxatlas {

struct SceneOptions {
    MesherOptions mesher;
    /// The view's radius across the ground, in blocks. Nothing means all of a world with an end.
    std::optional<double> distance = 256;
    Detail detail;
    bool light = true;  ///< Sunlight and lamps, and the lowered surface of water.
    int threads = 0;    ///< Workers; 0 is one for each core.
};

struct SceneStats {
    std::uint64_t chunks_meshed = 0;
    std::uint64_t chunks_remeshed = 0;  ///< Of those, the ones that replaced a mesh in view.
    std::size_t columns_waiting = 0;
};

/// Keeps the meshes round a moving eye: workers load and mesh the nearest columns first, and what falls
/// behind is dropped, so memory stays level. A column stays until all that replace it at another level of
/// detail are ready, and then they change places in one call. Knows nothing of OpenGL. Call it from one
/// thread.
///
///     scene.update(camera.position, [&](const ColumnMesh& mesh) { renderer.set_mesh(mesh); });
class Scene {
public:
    using MeshSink = std::function<void(const ColumnMesh&)>;

    /// @throws Error if the options ask for all of an endless world, or for an instruction set that is
    /// lacking.
    Scene(std::shared_ptr<World> world, const SceneOptions& options);

    /// Hands over finished meshes, about `budget_bytes` at most, and the columns to forget.
    /// Never waits for a worker. Rethrows what a worker threw.
    void update(glm::dvec3 eye, const MeshSink& sink, std::size_t budget_bytes = std::size_t{2} << 20);

    /// The same, but waits until the view is complete.
    void settle(glm::dvec3 eye, const MeshSink& sink);

    /// Changes one block, and before it returns hands over the meshes that the change or its light reaches.
    /// Coarse ones follow in a later update. Returns the chunk that now holds the block.
    std::shared_ptr<const Chunk> set_block(glm::ivec3 position, BlockId block, const MeshSink& sink);

    /// As in SceneOptions. They take effect at the next update.
    void set_distance(std::optional<double> distance);
    void set_detail(const Detail& detail);

    [[nodiscard]] SceneStats stats() const;
    [[nodiscard]] World& world() const { return *world_; }

private:
    /// A column that is in the plan, or still shown. A result whose ticket is not this one is stale.
    struct ColumnState {
        std::uint64_t ticket = 0;  // 0 if no result is awaited.
        bool shown = false;
        std::shared_ptr<const AirRegions> rooms;
    };
    template <class Value>
    using ByKey = std::unordered_map<LodKey, Value, LodHash>;

    void follow(glm::dvec3 eye, const MeshSink& sink);
    void drop_unplanned();
    void queue_planned();
    void restart(LodKey key);
    std::size_t receive(detail::MeshResult result, const MeshSink& sink);
    [[nodiscard]] std::optional<LodKey> leaving_over(LodKey key) const;
    std::size_t replace_with_held(LodKey old, const MeshSink& sink);
    std::size_t show(const ColumnMesh& mesh, const MeshSink& sink);
    void forget(LodKey key, const MeshSink& sink);

    std::shared_ptr<World> world_;
    SceneOptions options_;
    ColumnMesher edit_mesher_;
    LodPlan plan_;
    std::optional<glm::dvec3> planned_from_;
    ByKey<ColumnState> columns_;
    ByKey<int> leaving_;      // Shown but not planned; with the number of finer columns that each waits for.
    ByKey<ColumnMesh> held_;  // Finer columns that wait for the others.
    std::uint64_t last_ticket_ = 0;
    SceneStats stats_;
    detail::MeshWorkers workers_;
};

}  // namespace voxatlas
