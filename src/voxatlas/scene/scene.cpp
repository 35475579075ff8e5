#include "voxatlas/scene/scene.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>
#include <vector>

#include "voxatlas/core/error.hpp"

namespace voxatlas {
namespace {

// The plan is made again after the eye moves this far.
constexpr double kReplanDistance = 4;

// Along the axes, from the nearest cell of one box to the nearest of the other.
int steps_between(const Box& a, const Box& b) {
    const glm::ivec3 gaps = glm::max(glm::max(a.min - b.max, b.min - a.max) + 1, 0);
    return gaps.x + gaps.y + gaps.z;
}

ColumnKey column_round(ColumnKey centre, int slot) { return centre + ColumnKey(slot % 3 - 1, slot / 3 - 1); }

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
      edit_mesher_(options.mesher, options.light),
      workers_(*world_, options.mesher, options.light, options.threads) {
    set_distance(options.distance);
}

void Scene::follow(glm::dvec3 eye, const MeshSink& sink) {
    const bool depends_on_eye = options_.distance || options_.detail.coarsest > 0;
    if (planned_from_ && (!depends_on_eye || glm::distance(*planned_from_, eye) < kReplanDistance)) return;
    planned_from_ = eye;
    plan_.update(*world_, eye, options_.distance, options_.detail);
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
        stats_.columns_waiting -= columns_[key].ticket != 0 ? 1 : 0;
        columns_.erase(key);
        held_.erase(key);
    }
    world_->drop_if([&](ColumnKey key) {
        for (int slot = 0; slot < 9; ++slot) {
            if (plan_.columns().contains({column_round(key, slot)})) return false;
        }
        return true;
    });
}

void Scene::queue_planned() {
    workers_.change_queue([&](std::vector<detail::MeshJob>& jobs) {
        std::erase_if(jobs, [&](const detail::MeshJob& job) { return !columns_.contains(job.key); });
        for (const LodKey key : plan_.columns()) {
            if (columns_.try_emplace(key).second) {
                jobs.push_back({key, columns_[key].ticket = ++last_ticket_});
                ++stats_.columns_waiting;
            }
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
    stats_.chunks_remeshed += state.rooms ? mesh.chunks.size() : 0;
    if (mesh.rooms || state.rooms) sink(mesh);
    state.shown = true;
    state.rooms = mesh.rooms;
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
        if (found->second.rooms) sink({key});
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
    stats_.columns_waiting -= state.ticket != 0 ? 1 : 0;
    leaving_.erase(key);
    if (state.rooms) sink({key});
}

void Scene::update(glm::dvec3 eye, const MeshSink& sink, std::size_t budget_bytes) {
    follow(eye, sink);
    for (std::size_t bytes = 0; bytes < budget_bytes;) {
        std::optional<detail::MeshResult> result = workers_.take(false);
        if (!result) break;
        bytes += receive(std::move(*result), sink);
    }
}

void Scene::settle(glm::dvec3 eye, const MeshSink& sink) {
    planned_from_.reset();
    follow(eye, sink);
    while (stats_.columns_waiting > 0) receive(workers_.take(true).value(), sink);
}

// A worker may have the column already, from before the edit.
void Scene::restart(LodKey key) {
    ColumnState& state = columns_.at(key);
    stats_.columns_waiting += state.ticket == 0 ? 1 : 0;
    workers_.change_queue([&](std::vector<detail::MeshJob>& jobs) {
        std::erase_if(jobs, [&](const detail::MeshJob& job) { return job.key == key; });
        jobs.push_back({key, state.ticket = ++last_ticket_});
    });
}

std::shared_ptr<const Chunk> Scene::set_block(glm::ivec3 position, BlockId block, const MeshSink& sink) {
    const ColumnKey edited = column_of(position);
    const bool was_empty = world_->column(edited)->empty();
    std::shared_ptr<const Chunk> changed = world_->set_block(position, block);
    // An edit may start a column beside a build, which no plan has heard of.
    plan_.note_block_in(edited);
    if (was_empty && planned_from_) follow(*std::exchange(planned_from_, std::nullopt), sink);
    for (int level = 1; level <= kCoarsestLevel; ++level) {
        if (columns_.contains(LodKey{edited}.at_level(level))) restart(LodKey{edited}.at_level(level));
    }

    // A face reads the cells diagonally beside it, and stairs the cell past those.
    constexpr int kFaceReach = 3;
    const Box origin = options_.light ? light_origin_of_edit(*world_->column(edited), position)
                                      : Box{position, position + 1};
    const int reach = kFaceReach + (options_.light ? kFullLight - 1 : 0);
    for (int slot = 0; slot < 9; ++slot) {
        const ColumnKey key = column_round(edited, slot);
        const auto found = columns_.find({key});
        if (found == columns_.end() || steps_between(origin, box_of(key)) > reach) continue;
        const auto reaches = [&](int y) {
            return steps_between(origin, box_of(ChunkKey(key.x, y, key.y))) <= reach;
        };
        if (found->second.shown) {
            show(edit_mesher_.mesh_again(*world_, key, found->second.rooms.get(), reaches), sink);
        } else if (key == edited && was_empty && found->second.ticket != 0) {
            receive({found->second.ticket, edit_mesher_.mesh(*world_, {key})}, sink);
        } else {
            restart({key});
        }
    }
    return changed;
}

void Scene::set_distance(std::optional<double> distance) {
    if (!distance && !world_->source().bounds()) throw Error("an endless world needs a view distance");
    options_.distance = distance;
    planned_from_.reset();
}

void Scene::set_detail(const Detail& detail) {
    if (std::exchange(options_.detail, detail) != detail) planned_from_.reset();
}

SceneStats Scene::stats() const { return stats_; }

}  // namespace voxatlas
