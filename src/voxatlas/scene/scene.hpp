#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>

#include "voxatlas/scene/detail/edit_queue.hpp"
#include "voxatlas/scene/detail/mesh_workers.hpp"
#include "voxatlas/scene/lod_plan.hpp"

namespace voxatlas {

struct SceneOptions {
    MesherOptions mesher;
    /// The view's radius across the ground, in blocks. Nothing means all of a bounded world.
    std::optional<double> distance = 256;
    LodRange lod;
    bool light = true;    ///< Sunlight and lamps, and the lowered surface of water.
    int threads = 0;      ///< How many workers; 0 is one for each core.
    bool workers = true;  ///< Without them no thread is started, and update() and settle() do the work.
    std::shared_ptr<const BlockRegistry> registry;  ///< The models to draw with, as StyledWorld takes it.
    LayerRange layers;                              ///< The others are meshed and lit as air.
};

/// How much one Scene::update() does. It stops once it has reached either.
struct UpdateBudget {
    std::size_t bytes = std::size_t{2} << 20;  ///< Of meshes handed over.
    std::chrono::microseconds time{4000};      ///< Of loading and meshing, if the scene has no workers.
};

struct SceneStats {
    std::uint64_t chunks_meshed = 0;
    std::uint64_t chunks_remeshed = 0;  ///< Of those, the ones that replaced a mesh in view.
    std::size_t columns_waiting = 0;
};

/// Keeps the meshes round a moving eye: the nearest columns are loaded and meshed first, and what falls
/// behind is dropped, so memory stays level. A column stays until all that replace it at another level of
/// detail are ready, and then they change places in one call. Knows nothing of OpenGL. Call it from one
/// thread; its world may be edited from any, and may have other scenes.
///
///     scene.update(camera.position, [&](const ColumnMesh& mesh) { renderer.set_mesh(mesh); });
class Scene {
public:
    using MeshSink = std::function<void(const ColumnMesh&)>;

    /// @throws Error if `options` ask for all of an endless world, or a missing instruction set.
    Scene(std::shared_ptr<World> world, const SceneOptions& options);

    /// Hands over finished meshes, and the columns to forget. The world's edits since the last call are
    /// meshed first, whatever the budget; their coarse columns follow in a later call. Never waits for a
    /// worker, and rethrows what one threw.
    void update(glm::dvec3 eye, const MeshSink& sink, const UpdateBudget& budget = {});

    /// The same, but returns only when the view is complete.
    void settle(glm::dvec3 eye, const MeshSink& sink, const Progress& progress = {});

    /// As in SceneOptions. They take effect at the next update.
    void set_distance(std::optional<double> distance);
    void set_lod(const LodRange& lod);
    /// Drops the columns outside `area` at the next update, and loads no others.
    void set_area(PlanArea area);

    /// Changes SceneOptions::registry, and queues the chunks whose meshes that changes. Meshes that are
    /// handed over from now on are for the new style().
    void set_registry(std::shared_ptr<const BlockRegistry> registry);
    /// Whether a mesh that was made for an earlier style() is still in view.
    [[nodiscard]] bool has_outdated_meshes() const;
    [[nodiscard]] const std::shared_ptr<StyledWorld>& style() const { return style_; }

    /// Changes SceneOptions::layers, and queues the chunks whose faces or light that changes. It is no edit:
    /// the world and its other scenes stay as they are.
    void set_layers(LayerRange layers);
    [[nodiscard]] LayerRange layers() const { return options_.layers; }

    [[nodiscard]] std::optional<double> distance() const { return options_.distance; }
    [[nodiscard]] SceneStats stats() const { return stats_; }
    [[nodiscard]] World& world() const { return *world_; }

private:
    /// A column that is in the plan, or still shown. A result whose ticket is not this one is stale.
    struct ColumnState {
        std::uint64_t ticket = 0;  // 0 if no result is awaited.
        bool shown = false;
        bool outdated = false;  // It is shown with another registry's models.
        std::shared_ptr<const AirRegions> regions;
    };
    template <class Value>
    using ByKey = std::unordered_map<LodKey, Value, LodHash>;

    /// What a new style() does to the columns that are shown.
    struct Restyling {
        bool reaches_near = true;
        bool reaches_far = true;
        bool outdates = false;  // The meshes that it reaches cannot be drawn with the new style's blocks.
        std::function<bool(const Surroundings&, ColumnKey, int chunk_y)> reaches_chunk;
    };

    void queue_restyled(const Restyling& restyling);
    void catch_up(glm::dvec3 eye, const MeshSink& sink);
    void remesh(const detail::ChunkChanges& changes, const MeshSink& sink);
    void follow(glm::dvec3 eye, const MeshSink& sink);
    void drop_unplanned();
    void queue_planned();
    [[nodiscard]] detail::MeshJob new_job(LodKey key);
    void restart(LodKey key);
    std::size_t receive(detail::MeshResult result, const MeshSink& sink);
    [[nodiscard]] std::optional<LodKey> leaving_over(LodKey key) const;
    std::size_t replace_with_held(LodKey old, const MeshSink& sink);
    std::size_t show(const ColumnMesh& mesh, const MeshSink& sink);
    void forget(LodKey key, const MeshSink& sink);

    std::shared_ptr<World> world_;
    SceneOptions options_;
    std::shared_ptr<StyledWorld> style_;
    detail::EditQueue edits_;
    ColumnPins pins_;
    ColumnMesher mesher_;  // For the calling thread.
    LodPlan plan_;
    PlanArea area_;
    std::optional<glm::dvec3> planned_from_;
    ByKey<ColumnState> columns_;
    ByKey<int> leaving_;      // Shown but not planned; with the number of finer columns that each waits for.
    ByKey<ColumnMesh> held_;  // Finer columns that wait for the others.
    std::uint64_t last_ticket_ = 0;
    SceneStats stats_;
    detail::MeshWorkers workers_;
};

}  // namespace voxatlas
