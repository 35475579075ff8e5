#include "voxatlas/sprites/asset_manager.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <list>
#include <map>
#include <mutex>
#include <numeric>
#include <optional>
#include <set>
#include <thread>
#include <utility>

#include "voxatlas/sprites/detail/library_catalog.hpp"
#include "voxatlas/sprites/detail/picture_cache.hpp"

namespace voxatlas {

struct AssetManager::State {
    using Listing = std::vector<detail::LibraryCatalog::Listed>;

    State(const std::filesystem::path& folder_or_file, const AssetOptions& options)
        : resources(folder_or_file),
          watch_interval(options.watch_interval),
          catalog(
              folder_or_file, [this](const std::string& problem) { note(problem); },
              [this](const std::string& name) { outdate(name); }),
          pictures(options.budget_bytes) {}

    // These need the mutex.

    void note(const std::string& problem) {
        if (std::ranges::count(problems, problem) == 0) problems.push_back(problem);
    }

    void unload(const std::string& name) {
        requested -= std::erase_if(queue, [&](const auto& job) { return job.first == name; });
        pictures.clear(name);
        queue_changed.notify_all();
    }

    void outdate(const std::string& name) {
        unload(name);
        ++revisions[name];
        ++reloads;
        changed.insert(name);
    }

    void publish_names(const Listing& files) {
        std::vector<std::string> names;
        std::set<std::string_view> seen;
        for (const auto& file : files) {
            if (catalog.contains(file.name) && seen.insert(file.name).second) names.push_back(file.name);
        }
        if (name_lists.empty() || name_lists.back() != names) name_lists.push_back(std::move(names));
    }

    // These take it.

    /// `choose_index` is called with the mutex, and again if the library may have been reloaded.
    template <class ChooseIndex>
    Sprite fetch(const std::string& name, const ChooseIndex& choose_index) {
        std::unique_lock lock(mutex);
        detail::LibraryCatalog::Entry entry = catalog.entry(name, choose_index());
        if (auto pixels = pictures.find(name, entry.picture_id))
            return {std::move(entry.info), std::move(pixels)};

        const std::shared_ptr<const LibraryReader> reader = catalog.reader(name);
        const std::size_t index = choose_index();
        entry = catalog.entry(name, index);
        const std::uint64_t revision = revisions[name];
        lock.unlock();
        auto pixels = std::make_shared<const Image>(reader->decode(index));
        lock.lock();
        if (revisions[name] == revision) pixels = pictures.insert(name, entry.picture_id, std::move(pixels));
        return {std::move(entry.info), std::move(pixels)};
    }

    std::shared_ptr<const LibraryReader> reader_of(const std::string& name) {
        const std::scoped_lock lock(mutex);
        return catalog.reader(name);
    }

    void rescan() {
        const std::scoped_lock one_at_a_time(scan_mutex);
        const Listing files = detail::LibraryCatalog::list(resources);
        const std::scoped_lock lock(mutex);
        catalog.keep_only(files);
        for (const auto& file : files) {
            try {
                const bool is_new = !catalog.contains(file.name);
                if (catalog.update(file) && is_new) outdate(file.name);
            } catch (const Error& damage) {
                note(damage.what());
            }
        }
        publish_names(files);
    }

    template <class Job>
    void noting_failure(const Job& job) {
        try {
            job();
        } catch (const std::exception& error) {
            const std::scoped_lock lock(mutex);
            note(error.what());
        }
    }

    void prefetch_until(const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        while (queue_changed.wait(lock, stop, [&] { return !queue.empty(); }) && !stop.stop_requested()) {
            const std::pair<std::string, std::size_t> job = std::move(queue.front());
            queue.pop_front();
            lock.unlock();
            noting_failure([&] { fetch(job.first, [&] { return job.second; }); });
            lock.lock();
            if (++prefetched == requested) queue_changed.notify_all();
        }
    }

    void watch_until(const std::stop_token& stop) {
        std::mutex asleep;
        std::condition_variable_any timer;
        std::unique_lock lock(asleep);
        while (!timer.wait_for(lock, stop, watch_interval, [&] { return stop.stop_requested(); }))
            noting_failure([&] { rescan(); });
    }

    const std::filesystem::path resources;
    const std::chrono::milliseconds watch_interval;

    std::mutex scan_mutex;  // Keeps an older listing from being applied after a newer one.
    std::mutex mutex;
    detail::LibraryCatalog catalog;
    detail::PictureCache pictures;
    std::list<std::vector<std::string>> name_lists;  // The last is current. Callers may hold the others.
    std::map<std::string, std::uint64_t> revisions;
    std::set<std::string> changed;  // Since the last refresh().
    std::size_t reloads = 0;
    std::vector<std::string> problems;

    std::condition_variable_any queue_changed;
    std::deque<std::pair<std::string, std::size_t>> queue;
    std::size_t prefetched = 0;
    std::size_t requested = 0;

    std::jthread loader;
    std::jthread watcher;
};

AssetManager::AssetManager(const std::filesystem::path& resources, const AssetOptions& options)
    : state_(std::make_unique<State>(resources, options)) {
    State& state = *state_;
    const State::Listing files = detail::LibraryCatalog::list(resources);
    for (std::size_t done = 0; done < files.size(); ++done) {
        try {
            state.catalog.update(files[done]);
        } catch (const Error& damage) {
            if (files[done].path == resources) throw;
            state.note(damage.what());
        }
        if (options.on_indexed) options.on_indexed(done + 1, files.size());
    }
    state.publish_names(files);
    state.loader = std::jthread([&state](const std::stop_token& stop) { state.prefetch_until(stop); });
    if (options.watch_interval.count() > 0)
        state.watcher = std::jthread([&state](const std::stop_token& stop) { state.watch_until(stop); });
}

AssetManager::~AssetManager() = default;

const std::vector<std::string>& AssetManager::names() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->name_lists.back();
}

std::size_t AssetManager::size(const std::string& name) const {
    const std::scoped_lock lock(state_->mutex);
    return state_->catalog.size(name);
}

FrameInfo AssetManager::info(const std::string& name, std::size_t index) const {
    const std::scoped_lock lock(state_->mutex);
    return state_->catalog.entry(name, index).info;
}

int AssetManager::format_version(const std::string& name) const {
    const std::scoped_lock lock(state_->mutex);
    return state_->catalog.version(name);
}

std::vector<std::string> AssetManager::problems() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->problems;
}

std::optional<std::size_t> AssetManager::find(const std::string& name, std::string_view frame) const {
    return state_->reader_of(name)->find(frame);
}

std::size_t AssetManager::animation_count(const std::string& name) const {
    return state_->reader_of(name)->animation_count();
}

SpriteAnimation AssetManager::animation(const std::string& name, std::size_t number) const {
    return state_->reader_of(name)->animation(number);
}

std::optional<SpriteAnimation> AssetManager::find_animation(const std::string& name,
                                                            const std::string& animation) const {
    const std::scoped_lock lock(state_->mutex);
    const SpriteAnimation* found = state_->catalog.find_animation(name, animation);
    if (found == nullptr) return std::nullopt;
    return *found;
}

Sprite AssetManager::get(const std::string& name, std::size_t index) {
    return state_->fetch(name, [&] { return index; });
}

Sprite AssetManager::get(const std::string& name, const std::string& animation, double seconds) {
    return state_->fetch(name, [&] {
        if (const SpriteAnimation* found = state_->catalog.find_animation(name, animation))
            return found->frame_at(seconds);
        throw Error(fmt::format("{}: the library \"{}\" has no animation called \"{}\"",
                                state_->resources.string(), name, animation));
    });
}

bool AssetManager::is_loaded(const std::string& name, std::size_t index) const {
    const std::scoped_lock lock(state_->mutex);
    return state_->pictures.contains(name, state_->catalog.entry(name, index).picture_id);
}

void AssetManager::prefetch(const std::string& name, const FrameIndices& indices) {
    State& state = *state_;
    const std::scoped_lock lock(state.mutex);
    const std::size_t count = state.catalog.size(name);
    for (const std::size_t index : indices) {
        if (index >= count)
            static_cast<void>(state.catalog.entry(name, index));  // The reader words the error.
    }
    if (state.prefetched == state.requested) state.prefetched = state.requested = 0;
    for (const std::size_t index : indices) state.queue.emplace_back(name, index);
    state.requested += indices.size();
    state.queue_changed.notify_all();
}

void AssetManager::prefetch(const std::string& name) {
    FrameIndices all(size(name));
    std::iota(all.begin(), all.end(), 0);
    prefetch(name, all);
}

void AssetManager::wait() {
    std::unique_lock lock(state_->mutex);
    state_->queue_changed.wait(lock, [&] { return state_->prefetched == state_->requested; });
}

void AssetManager::pin(const std::string& name, bool pinned) {
    const std::scoped_lock lock(state_->mutex);
    state_->catalog.require(name);
    state_->pictures.pin(name, pinned);
}

void AssetManager::unload(const std::string& name) {
    const std::scoped_lock lock(state_->mutex);
    state_->catalog.require(name);
    state_->unload(name);
}

void AssetManager::unload_unpinned() {
    const std::scoped_lock lock(state_->mutex);
    for (const std::string& name : state_->name_lists.back()) {
        if (!state_->pictures.is_pinned(name)) state_->unload(name);
    }
}

std::vector<std::string> AssetManager::refresh() {
    state_->rescan();
    const std::scoped_lock lock(state_->mutex);
    const std::set<std::string> changed = std::exchange(state_->changed, {});
    return {changed.begin(), changed.end()};
}

AssetStats AssetManager::stats() const {
    const State& state = *state_;
    const std::scoped_lock lock(state_->mutex);
    return {state.pictures.bytes(), state.pictures.size(), state.prefetched, state.requested, state.reloads};
}

}  // namespace voxatlas
