#include "app/viewer/autosaver.hpp"

#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "app/cli/report.hpp"
#include "app/file_names.hpp"
#include "app/user_folders.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/platform.hpp"
#include "voxatlas/saves/saved_world_writer.hpp"

namespace voxatlas::app {
namespace {

// The rest after a write lets readers in, and gathers a burst of edits into one transaction.
constexpr std::chrono::milliseconds kRestAfterWrite{100};
constexpr std::chrono::milliseconds kRestAfterFailure{1000};
constexpr std::chrono::milliseconds kCameraInterval{3000};

std::filesystem::path unused_save_path() {
    make_folder(data_folder());
    return unused_path(data_folder(), fmt::format("world-{}-{}", timestamp(), platform::process_id()),
                       kSavedWorldExtension);
}

// An edited chunk of a clipped view, with the blocks that the view hid put back.
std::shared_ptr<const Chunk> with_hidden_blocks(ChunkKey key, const Chunk& chunk, const ChunkSource& whole,
                                                const Box& view) {
    const ChunkColumn column = whole.load({key.x, key.z});
    ChunkCells cells;
    chunk.copy_to(cells);
    for (int cell = 0; cell < kChunkCells; ++cell) {
        const glm::ivec3 position = key * kChunkSide + position_of(cell);
        if (cells[cell] == kAir && !view.contains(position)) cells[cell] = block_in(&column, position);
    }
    return std::make_shared<Chunk>(cells, whole.blocks());
}

}  // namespace

struct Autosaver::State {
    State(const InputWorld& input, const std::optional<std::filesystem::path>& file, int threads);

    void run();
    void finish();

    std::mutex mutex;  // Guards the members from here to `stopping`.
    std::condition_variable wake;
    ChunksByKey recorded;
    std::optional<Pose> camera;
    std::string news;
    std::string trouble;
    bool stopping = false;

    std::thread thread;

private:
    void collect();
    bool try_to_write();
    void start_in_data_folder();

    WorldFile world_;
    NewSaveOptions new_save_;          // With every edit so far, for a file that may yet have to be made.
    std::optional<Box> clipped_view_;  // Set if the window shows only this part of `world_`.
    std::unique_ptr<SavedWorldWriter> writer_;
    ChunksByKey unwritten_;
    std::optional<Pose> written_camera_;
    std::string saved_in_notice_;
};

Autosaver::State::State(const InputWorld& input, const std::optional<std::filesystem::path>& file,
                        int threads)
    : world_(input.file), new_save_{.facts = input.save_facts, .threads = threads} {
    if (input.saved && (!file || is_same_file(*file, input.saved->path()))) {
        writer_ = std::make_unique<SavedWorldWriter>(*input.saved);
        if (world_.source != input.saved) clipped_view_ = world_.source->bounds();
        world_.source = input.saved;
        new_save_.facts = input.saved->facts();
        written_camera_ = new_save_.facts.camera;
    } else if (file) {
        writer_ = std::make_unique<SavedWorldWriter>(*file, world_, new_save_);
    }
}

void Autosaver::State::run() {
    std::unique_lock lock(mutex);
    while (!stopping) {
        if (unwritten_.empty())
            wake.wait_for(lock, kCameraInterval, [this] { return stopping || !recorded.empty(); });
        lock.unlock();
        const bool written = try_to_write();
        lock.lock();
        wake.wait_for(lock, written ? kRestAfterWrite : kRestAfterFailure, [this] { return stopping; });
    }
}

void Autosaver::State::finish() {
    if (!try_to_write()) {
        print_warning(trouble);
        try {
            start_in_data_folder();
        } catch (const std::exception& error) {
            throw Error(fmt::format("{}; the last edits are lost", error.what()));
        }
    }
    if (!saved_in_notice_.empty()) print_notice(saved_in_notice_);
}

void Autosaver::State::collect() {
    ChunksByKey fresh;
    {
        const std::scoped_lock lock(mutex);
        fresh.swap(recorded);
        if (camera) new_save_.facts.camera = camera;
    }
    for (auto& [key, chunk] : fresh) {
        if (clipped_view_) chunk = with_hidden_blocks(key, *chunk, *world_.source, *clipped_view_);
        unwritten_[key] = chunk;
        new_save_.edits[key] = chunk;
    }
}

// False if edits are left over. A camera that cannot be written is not worth a notice.
bool Autosaver::State::try_to_write() {
    std::string failure;
    try {
        collect();
        const std::optional<Pose>& pose = new_save_.facts.camera;
        if (!writer_) {
            if (!unwritten_.empty()) start_in_data_folder();
        } else if (!unwritten_.empty() || pose != written_camera_) {
            writer_->write(unwritten_, world_.source->blocks(), pose);
        }
        unwritten_.clear();
        written_camera_ = pose;
    } catch (const std::exception& error) {
        if (!unwritten_.empty()) failure = error.what();
    }
    const std::scoped_lock lock(mutex);
    trouble = failure;
    return failure.empty();
}

void Autosaver::State::start_in_data_folder() {
    const std::filesystem::path path = unused_save_path();
    writer_ = std::make_unique<SavedWorldWriter>(path, world_, new_save_);
    saved_in_notice_ = "Your edits are saved in " + path.string();
    const std::scoped_lock lock(mutex);
    news = saved_in_notice_;
}

Autosaver::Autosaver(const InputWorld& input, const std::optional<std::filesystem::path>& file, int threads)
    : state_(std::make_unique<State>(input, file, threads)), world_(input.world) {
    listener_.emplace(*world_, [this](const BlockEdit& edit) { record(edit); });
    state_->thread = std::thread(&State::run, state_.get());
}

Autosaver::~Autosaver() {
    try {
        close();
    } catch (const Error& error) {
        print_error(error.what());
    }
}

void Autosaver::close() {
    if (!listener_) return;
    listener_.reset();
    {
        const std::scoped_lock lock(state_->mutex);
        state_->stopping = true;
    }
    state_->wake.notify_one();
    state_->thread.join();
    state_->finish();
}

void Autosaver::record(const BlockEdit& edit) {
    const ChunkKey key = chunk_of(edit.position);
    const std::scoped_lock lock(state_->mutex);
    state_->recorded[key] = edit.column.at(key.y);
    state_->wake.notify_one();
}

void Autosaver::record_camera(const Pose& pose) {
    const std::scoped_lock lock(state_->mutex);
    state_->camera = pose;
}

std::string Autosaver::take_news() {
    const std::scoped_lock lock(state_->mutex);
    return std::exchange(state_->news, {});
}

bool Autosaver::has_news() const {
    const std::scoped_lock lock(state_->mutex);
    return !state_->news.empty();
}

std::string Autosaver::trouble() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->trouble;
}

}  // namespace voxatlas::app
