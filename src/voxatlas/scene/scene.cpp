#include "voxatlas/scene/scene.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <unordered_set>
#include <utility>
#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/parallel.hpp"
#include "voxatlas/scene/layer_changes.hpp"
#include "voxatlas/scene/model_changes.hpp"

namespace voxatlas {
namespace {

// The plan is made again after the eye moves this far.
constexpr double kReplanDistance = 4;

// Along the axes, from the nearest cell of one box to the nearest of the other.
int steps_between(const Box& a, const Box& b) {
    const glm::ivec3 gaps = glm::max(glm::max(a.min - b.max, b.min - a.max) + 1, 0);
    return gaps.x + gaps.y + gaps.z;
}

template <class Map, class Predicate>
std::vector<LodKey> keys_where(const Map& map, Predicate predicate) {
    std::vector<LodKey> keys;
    for (const auto& [key, value] : map) {
        if (predicate(key)) keys.push_back(key);
    }
    return keys;
}

}  // namespace

Scene::Scene(std::shared_ptr<World> world, const SceneOptions& options)
    : world_(std::move(world)),
      options_(options),
      style_(std::make_shared<StyledWorld>(*world_, options.registry, options.layers)),
      edits_(*world_, options.light),
      pins_(*world_),
      mesher_(options.mesher, options.light),
      workers_(options.mesher, options.light, options.workers ? thread_count(options.threads) : 0) {
    set_distance(options.distance);
}

void Scene::follow(glm::dvec3 eye, const MeshSink& sink) {
    const bool depends_on_eye = options_.distance || options_.lod.coarsest > 0;
    if (planned_from_ && (!depends_on_eye || glm::distance(*planned_from_, eye) < kReplanDistance)) return;
    planned_from_ = eye;
    plan_.update(*world_, eye, options_.distance, options_.lod, area_);
    drop_unplanned();
    queue_planned();

    const auto is_due = [&](LodKey key) {
        for (int level = key.level + 1; level <= kCoarsestLevel; ++level) {
            if (plan_.columns().contains(key.at_level(level))) return false;
        }
        return leaving_.at(key) == 0;
    };
    for (const LodKey key : keys_where(leaving_, is_due)) replace_with_held(key, sink);
}

void Scene::drop_unplanned() {
    leaving_.clear();
    for (const LodKey key :
         keys_where(columns_, [&](LodKey old) { return !plan_.columns().contains(old); })) {
        if (columns_[key].shown) {
            leaving_[key] = 0;
            continue;
        }
        if (columns_[key].ticket != 0) --stats_.columns_waiting;
        columns_.erase(key);
        held_.erase(key);
    }
    ColumnPins::Keys needed;
    for (const LodKey key : plan_.columns()) {
        if (key.level > 0) continue;
        for (const ColumnKey offset : kColumnsRound) needed.insert(key.column + offset);
    }
    pins_.set(std::move(needed));
}

void Scene::queue_planned() {
    workers_.change_queue([&](std::vector<detail::MeshJob>& jobs) {
        std::erase_if(jobs, [&](const detail::MeshJob& job) { return !columns_.contains(job.key); });
        for (const LodKey key : plan_.columns()) {
            if (columns_.try_emplace(key).second) jobs.push_back(new_job(key));
            if (columns_[key].shown || held_.contains(key)) continue;
            if (const std::optional<LodKey> old = leaving_over(key)) ++leaving_[*old];
        }
        std::ranges::sort(jobs, std::greater(),
                          [&](const detail::MeshJob& job) { return plan_.distance_to(job.key); });
    });
}

std::optional<LodKey> Scene::leaving_over(LodKey key) const {
    for (int level = key.level + 1; level <= kCoarsestLevel && !leaving_.empty(); ++level) {
        if (leaving_.contains(key.at_level(level))) return key.at_level(level);
    }
    return std::nullopt;
}

// This and the next two return the bytes handed over.
std::size_t Scene::show(const ColumnMesh& mesh, const MeshSink& sink) {
    ColumnState& state = columns_[mesh.key];
    stats_.chunks_meshed += mesh.chunks.size();
    if (state.regions) stats_.chunks_remeshed += mesh.chunks.size();
    if (mesh.regions || state.regions) sink(mesh);
    state.shown = true;
    state.outdated = false;
    state.regions = mesh.regions;
    return mesh.bytes();
}

std::size_t Scene::replace_with_held(LodKey old, const MeshSink& sink) {
    forget(old, sink);
    std::size_t bytes = 0;
    for (const LodKey key : keys_where(held_, [&](LodKey finer) { return old.covers(finer); }))
        bytes += show(held_.extract(key).mapped(), sink);
    return bytes;
}

std::size_t Scene::receive(detail::MeshResult result, const MeshSink& sink) {
    const LodKey key = result.mesh.key;
    const auto found = columns_.find(key);
    if (found == columns_.end() || found->second.ticket != result.ticket) return 0;
    found->second.ticket = 0;
    --stats_.columns_waiting;
    if (found->second.shown) {
        // An edit may have emptied a coarse chunk, which the result then does not name.
        if (found->second.regions && !result.partial) sink({key});
        return show(result.mesh, sink);
    }
    if (const std::optional<LodKey> old = leaving_over(key)) {
        const bool is_new = held_.insert_or_assign(key, std::move(result.mesh)).second;
        return is_new && --leaving_[*old] == 0 ? replace_with_held(*old, sink) : 0;
    }
    for (const LodKey old : keys_where(leaving_, [&](LodKey finer) { return key.covers(finer); }))
        forget(old, sink);
    return show(result.mesh, sink);
}

void Scene::forget(LodKey key, const MeshSink& sink) {
    const ColumnState state = columns_.extract(key).mapped();
    if (state.ticket != 0) --stats_.columns_waiting;
    leaving_.erase(key);
    if (state.regions) sink({key});
}

void Scene::update(glm::dvec3 eye, const MeshSink& sink, const UpdateBudget& budget) {
    catch_up(eye, sink);
    const auto deadline = std::chrono::steady_clock::now() + budget.time;
    bool may_work = !options_.workers;
    for (std::size_t bytes = 0; bytes < budget.bytes;) {
        if (std::optional<detail::MeshResult> result = workers_.take(false)) {
            bytes += receive(*std::move(result), sink);
        } else if (may_work) {
            may_work = workers_.step(mesher_) && std::chrono::steady_clock::now() < deadline;
        } else {
            break;
        }
    }
}

void Scene::settle(glm::dvec3 eye, const MeshSink& sink, const Progress& progress) {
    planned_from_.reset();
    catch_up(eye, sink);
    const std::size_t total = stats_.columns_waiting;
    while (stats_.columns_waiting > 0) {
        if (progress) progress(total - stats_.columns_waiting, total);
        if (!options_.workers) workers_.step(mesher_);
        if (std::optional<detail::MeshResult> result = workers_.take(options_.workers))
            receive(*std::move(result), sink);
    }
}

void Scene::catch_up(glm::dvec3 eye, const MeshSink& sink) {
    const detail::ChunkChanges changes = edits_.take();
    for (const auto& [chunk, change] : changes) {
        plan_.note_block_in({chunk.x, chunk.z});
        // It may lie beside a build, where no plan has looked.
        if (change.starts_column) planned_from_.reset();
    }
    follow(eye, sink);
    remesh(changes, sink);
}

// Its ticket makes any result that is on its way stale.
detail::MeshJob Scene::new_job(LodKey key) {
    ColumnState& state = columns_.at(key);
    if (state.ticket == 0) ++stats_.columns_waiting;
    state.ticket = ++last_ticket_;
    return {.key = key, .ticket = state.ticket, .world = style_, .scope = area_.scope};
}

// A worker may have the column already, from before the edit.
void Scene::restart(LodKey key) {
    workers_.change_queue([&](std::vector<detail::MeshJob>& jobs) {
        std::erase_if(jobs, [&](const detail::MeshJob& job) { return job.key == key; });
        jobs.push_back(new_job(key));
    });
}

void Scene::remesh(const detail::ChunkChanges& changes, const MeshSink& sink) {
    const int reach = reach_of_a_change(options_.light);

    // However many edits reach a column, it is meshed once.
    ByKey<std::vector<Box>> reached;
    std::unordered_set<LodKey, LodHash> started;
    for (const auto& [chunk, change] : changes) {
        const LodKey edited{{chunk.x, chunk.z}};
        if (change.starts_column) started.insert(edited);
        for (int level = 1; level <= kCoarsestLevel; ++level) reached.try_emplace(edited.at_level(level));
        Box cells = change.cells;
        // The roof that the queue saw over the edit may be hidden here, and then the edit's shadow falls.
        if (options_.light && !options_.layers.is_all()) cells.min.y = kWholeWorld.min.y;
        for (const ColumnKey offset : kColumnsRound) {
            const LodKey key{edited.column + offset};
            if (steps_between(cells, box_of(key)) <= reach) reached[key].push_back(cells);
        }
    }

    for (const auto& [key, changed_cells] : reached) {
        const auto found = columns_.find(key);
        if (found == columns_.end()) continue;
        const ColumnState state = found->second;
        const auto reaches = [&, column = key.column, &boxes = changed_cells](const Surroundings& /*columns*/,
                                                                              int y) {
            const Box chunk = box_of(ChunkKey(column.x, y, column.y));
            return std::ranges::any_of(boxes,
                                       [&](const Box& box) { return steps_between(box, chunk) <= reach; });
        };
        if (key.level == 0 && state.shown && state.ticket == 0) {
            show(mesher_.remesh(*style_, key.column, state.regions.get(), reaches), sink);
        } else if (started.contains(key) && state.ticket != 0) {
            receive({state.ticket, mesher_.mesh(*style_, key.column)}, sink);
        } else {
            restart(key);
        }
    }
}

void Scene::set_registry(std::shared_ptr<const BlockRegistry> registry) {
    if (registry == options_.registry) return;
    options_.registry = std::move(registry);
    const auto old =
        std::exchange(style_, std::make_shared<StyledWorld>(*world_, options_.registry, options_.layers));
    const auto changes = std::make_shared<const ModelChanges>(old->blocks(), style_->blocks());
    queue_restyled({.reaches_near = !changes->empty(),
                    .reaches_far = changes->reach_far(),
                    .outdates = true,
                    .reaches_chunk = [changes](const Surroundings& columns, ColumnKey /*key*/, int y) {
                        return changes->reach(columns, y);
                    }});
}

void Scene::set_layers(LayerRange layers) {
    if (layers == options_.layers) return;
    const LayerChanges changes(std::exchange(options_.layers, layers), layers, options_.light);
    style_ = std::make_shared<StyledWorld>(*style_, layers);
    queue_restyled(
        {.reaches_chunk = [changes, style = style_](const Surroundings& /*cut*/, ColumnKey key, int y) {
            return changes.reach(style->uncut_surroundings(key), y);
        }});
}

void Scene::queue_restyled(const Restyling& restyling) {
    workers_.change_queue([&](std::vector<detail::MeshJob>& jobs) {
        jobs.clear();
        for (auto& [key, state] : columns_) {
            // A job that has started may meet a block that the changes do not know yet.
            const bool is_settled = state.shown && state.ticket == 0;
            const bool is_reached =
                key.level == 0 ? restyling.reaches_near && state.regions : restyling.reaches_far;
            if (is_settled && !is_reached) continue;
            detail::MeshJob& job = jobs.emplace_back(new_job(key));
            state.outdated |= restyling.outdates && state.shown && is_reached;
            if (!is_settled || key.level > 0) continue;
            job.regions = state.regions;
            job.reaches = [reaches = restyling.reaches_chunk, column = key.column](
                              const Surroundings& columns, int y) { return reaches(columns, column, y); };
        }
        std::ranges::sort(jobs, std::greater(),
                          [&](const detail::MeshJob& job) { return plan_.distance_to(job.key); });
    });
    held_.clear();
    planned_from_.reset();
}

bool Scene::has_outdated_meshes() const {
    return std::ranges::any_of(columns_, [](const auto& entry) { return entry.second.outdated; });
}

void Scene::set_distance(std::optional<double> distance) {
    if (!distance && !world_->source().bounds()) throw Error("an endless world needs a view distance");
    options_.distance = distance;
    planned_from_.reset();
}

void Scene::set_area(PlanArea area) {
    const bool lacks_chunks = area.scope < area_.scope;
    area_ = std::move(area);
    planned_from_.reset();
    if (!lacks_chunks) return;
    workers_.change_queue([&](std::vector<detail::MeshJob>& jobs) {
        jobs.clear();
        for (const auto& [key, state] : columns_) jobs.push_back(new_job(key));
    });
}

void Scene::set_lod(const LodRange& lod) {
    if (std::exchange(options_.lod, lod) != lod) planned_from_.reset();
}

}  // namespace voxatlas
