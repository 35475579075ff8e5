#include "voxatlas/scene/scene.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/parallel.hpp"

namespace voxatlas {
namespace {

// The plan is made again after the eye moves this far.
constexpr double kReplanDistance = 8;
// Meshes stay this far past the view, so that turning back and forth at a border meshes nothing twice.
constexpr double kKeepMargin = 32;
// Workers pause here while the caller is not taking results.
constexpr std::size_t kMostWaitingResults = 512;

double distance_to(ColumnKey key, glm::dvec2 from) {
    const glm::dvec2 low = glm::dvec2(key) * double{kChunkSide};
    return glm::distance(from, glm::clamp(from, low, low + double{kChunkSide}));
}

// Along the axes, from the nearest cell of one box to the nearest of the other.
int steps_between(const Box& a, const Box& b) {
    const glm::ivec3 gaps = glm::max(glm::max(a.min - b.max, b.min - a.max) + 1, 0);
    return gaps.x + gaps.y + gaps.z;
}

ChunkMesh removal(ColumnKey key, int y) { return {{key.x, y, key.y}, MeshView{}}; }

}  // namespace

Scene::Scene(std::shared_ptr<World> world, const SceneOptions& options)
    : world_(std::move(world)), options_(options), edit_maker_(options.mesher, options.light) {
    set_distance(options.distance);
    for (int worker = 0; worker < thread_count(options.threads); ++worker) {
        workers_.emplace_back([this](const std::stop_token& stop) {
            ChunkMeshMaker maker(options_.mesher, options_.light);
            work(stop, maker);
        });
    }
}

Scene::~Scene() {
    for (std::jthread& worker : workers_) worker.request_stop();
}

void Scene::work(const std::stop_token& stop, ChunkMeshMaker& maker) {
    std::unique_lock lock(mutex_);
    const auto has_work = [&] { return !jobs_.empty() && results_.size() < kMostWaitingResults; };
    while (job_ready_.wait(lock, stop, has_work) && !stop.stop_requested()) {
        Result result{.job = jobs_.back()};
        jobs_.pop_back();
        lock.unlock();
        std::exception_ptr failure;
        try {
            const ColumnKey key = result.job.key;
            const Surroundings surroundings = world_->surroundings(key);
            for (const auto& [y, chunk] : surroundings.centre()) {
                result.meshes.push_back(maker.make(world_->source(), surroundings, {key.x, y, key.y}));
            }
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        if (failure) failure_ = failure;
        results_.push_back(std::move(result));
        result_ready_.notify_one();
    }
}

void Scene::follow(glm::dvec3 eye, const MeshSink& sink) {
    const glm::dvec2 from =
        glm::clamp(glm::dvec2(eye.x, eye.z), -1.0 * limits::kCoordinate, 1.0 * limits::kCoordinate);
    if (planned_from_ && (!options_.distance || glm::distance(*planned_from_, from) < kReplanDistance))
        return;
    planned_from_ = from;
    const double reach = options_.distance.value_or(4.0 * limits::kCoordinate);

    std::erase_if(columns_, [&](const auto& entry) {
        const auto& [key, state] = entry;
        if (distance_to(key, from) <= reach + kKeepMargin) return false;
        for (const int y : state.chunk_heights) sink(removal(key, y));
        stats_.columns_waiting -= state.shown ? 0 : 1;
        return true;
    });
    world_->drop_if([&](ColumnKey key) { return distance_to(key, from) > reach + kKeepMargin + kChunkSide; });

    Box area = kWholeWorld;
    if (options_.distance) {
        const glm::ivec2 low(glm::floor(from - reach)), high(glm::ceil(from + reach));
        area = intersection(area, {{low.x, area.min.y, low.y}, {high.x, area.max.y, high.y}});
    }
    const std::vector<ColumnKey> nearby = world_->columns_in(area);

    const std::scoped_lock lock(mutex_);
    std::erase_if(jobs_, [&](const Job& job) { return !columns_.contains(job.key); });
    for (const ColumnKey key : nearby) {
        if (distance_to(key, from) > reach || columns_.contains(key)) continue;
        jobs_.push_back({key, columns_[key].ticket = ++last_ticket_});
        ++stats_.columns_waiting;
    }
    std::ranges::sort(jobs_, std::greater(), [&](const Job& job) { return distance_to(job.key, from); });
    job_ready_.notify_all();
}

std::optional<Scene::Result> Scene::take_result(bool wait) {
    std::unique_lock lock(mutex_);
    if (wait) result_ready_.wait(lock, [&] { return !results_.empty(); });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    if (results_.empty()) return std::nullopt;
    Result result = std::move(results_.front());
    results_.pop_front();
    job_ready_.notify_one();
    return result;
}

std::size_t Scene::hand_over(const ChunkMesh& mesh, ColumnState& state, const MeshSink& sink) {
    const bool replaces = std::erase(state.chunk_heights, mesh.key.y) > 0;
    ++stats_.chunks_meshed;
    stats_.chunks_remeshed += replaces ? 1 : 0;
    if (mesh.bytes() > 0) state.chunk_heights.push_back(mesh.key.y);
    if (mesh.bytes() > 0 || replaces) sink(mesh);
    return mesh.bytes();
}

// Returns the bytes handed over.
std::size_t Scene::show(const Result& result, const MeshSink& sink) {
    const auto found = columns_.find(result.job.key);
    if (found == columns_.end() || found->second.ticket != result.job.ticket) return 0;
    ColumnState& state = found->second;
    std::size_t bytes = 0;
    for (const ChunkMesh& mesh : result.meshes) bytes += hand_over(mesh, state, sink);
    state.shown = true;
    --stats_.columns_waiting;
    return bytes;
}

void Scene::update(glm::dvec3 eye, const MeshSink& sink, std::size_t budget_bytes) {
    follow(eye, sink);
    for (std::size_t bytes = 0; bytes < budget_bytes;) {
        const std::optional<Result> result = take_result(false);
        if (!result) break;
        bytes += show(*result, sink);
    }
}

void Scene::settle(glm::dvec3 eye, const MeshSink& sink) {
    planned_from_.reset();
    follow(eye, sink);
    while (stats_.columns_waiting > 0) show(take_result(true).value(), sink);
}

// A worker may have the column already, from before the edit.
void Scene::restart(ColumnKey key, ColumnState& state) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(jobs_, [&](const Job& job) { return job.key == key; });
    jobs_.push_back({key, state.ticket = ++last_ticket_});
    job_ready_.notify_one();
}

std::shared_ptr<const Chunk> Scene::set_block(glm::ivec3 position, BlockId block, const MeshSink& sink) {
    const ColumnKey edited = column_of(position);
    // An edit may start a column beside a build, which no plan has heard of.
    if (world_->column(edited)->empty()) columns_.try_emplace(edited, ColumnState{.shown = true});
    std::shared_ptr<const Chunk> changed = world_->set_block(position, block);

    // A face reads the cells diagonally beside it, and stairs the cell past those.
    constexpr int kFaceReach = 3;
    const Box origin = options_.light ? light_origin_of_edit(*world_->column(edited), position)
                                      : Box{position, position + 1};
    const int reach = kFaceReach + (options_.light ? kFullLight - 1 : 0);
    for (int slot = 0; slot < 9; ++slot) {
        const ColumnKey key = edited + ColumnKey(slot % 3 - 1, slot / 3 - 1);
        const auto found = columns_.find(key);
        if (found == columns_.end() || steps_between(origin, box_of(key)) > reach) continue;
        if (!found->second.shown) {
            restart(key, found->second);
            continue;
        }
        const Surroundings surroundings = world_->surroundings(key);
        for (const auto& [y, chunk] : surroundings.centre()) {
            const ChunkKey near(key.x, y, key.y);
            if (steps_between(origin, box_of(near)) <= reach)
                hand_over(edit_maker_.make(world_->source(), surroundings, near), found->second, sink);
        }
    }
    return changed;
}

void Scene::set_distance(std::optional<double> distance) {
    if (!distance && !world_->source().bounds()) throw Error("an endless world needs a view distance");
    options_.distance = distance;
    planned_from_.reset();
}

SceneStats Scene::stats() const { return stats_; }

}  // namespace voxatlas
