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

ChunkMesh removal(ColumnKey key, int y) { return {{key.x, y, key.y}, MeshView{}}; }

}  // namespace

Scene::Scene(std::shared_ptr<World> world, const SceneOptions& options)
    : world_(std::move(world)), options_(options) {
    if (!options.distance && !world_->source().bounds())
        throw Error("an endless world needs a view distance");
    for (int worker = 0; worker < thread_count(options.threads); ++worker) {
        workers_.emplace_back([this, mesher = make_mesher(options.mesher)](const std::stop_token& stop) {
            work(stop, *mesher);
        });
    }
}

Scene::~Scene() {
    for (std::jthread& worker : workers_) worker.request_stop();
}

void Scene::work(const std::stop_token& stop, Mesher& mesher) {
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
                result.meshes.emplace_back(ChunkKey(key.x, y, key.y), mesher.mesh(surroundings.around(y)));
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
    const std::vector<ColumnKey> nearby = world_->source().columns_in(area);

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

// Returns the bytes handed over.
std::size_t Scene::show(const Result& result, const MeshSink& sink) {
    const auto found = columns_.find(result.job.key);
    if (found == columns_.end() || found->second.ticket != result.job.ticket) return 0;
    ColumnState& state = found->second;
    std::size_t bytes = 0;
    for (const ChunkMesh& mesh : result.meshes) {
        ++stats_.chunks_meshed;
        if (std::ranges::count(state.chunk_heights, mesh.key.y) > 0) ++stats_.chunks_remeshed;
        if (mesh.bytes() == 0) continue;
        state.chunk_heights.push_back(mesh.key.y);
        bytes += mesh.bytes();
        sink(mesh);
    }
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

SceneStats Scene::stats() const { return stats_; }

}  // namespace voxatlas
