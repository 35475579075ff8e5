#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "voxatlas/sprites/sprite_library.hpp"

namespace voxatlas {

struct AssetOptions {
    std::size_t budget_bytes = std::size_t{256} << 20;  ///< For decoded pixels.
    /// Called as each library is indexed, on the thread that makes the manager: for a loading screen.
    std::function<void(std::size_t done, std::size_t total)> on_indexed;
};

struct AssetStats {
    std::size_t loaded_bytes = 0;
    std::size_t loaded_pictures = 0;
    // Of the frames asked for with prefetch() since it was last idle: for a loading screen.
    std::size_t prefetched = 0;
    std::size_t requested = 0;
};

/// Every sprite library under a folder, within one memory budget. In `voxatlas::io`; safe across threads.
///
///     AssetManager assets("resources");
///     assets.prefetch("blue_robe");
///     batch.add(assets.get("blue_robe", frame), {.position = place});
///
/// A library's name is its path in the folder, less ".lib". Past the budget, the frames used longest ago
/// are dropped. A name or index that does not exist, or a damaged frame, throws an Error.
class AssetManager {
public:
    /// `resources` is a folder, or one library. A damaged one goes into problems(), and the rest still work.
    explicit AssetManager(const std::filesystem::path& resources, const AssetOptions& options = {});
    ~AssetManager();

    /// In natural order.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    /// These three load no pixels.
    [[nodiscard]] std::size_t size(const std::string& name) const;
    [[nodiscard]] FrameInfo info(const std::string& name, std::size_t index) const;
    [[nodiscard]] int format_version(const std::string& name) const;
    /// What went wrong while indexing or in the background, worded as Errors.
    [[nodiscard]] std::vector<std::string> problems() const;

    /// Loads the frame if it has to.
    [[nodiscard]] Sprite get(const std::string& name, std::size_t index);
    [[nodiscard]] bool is_loaded(const std::string& name, std::size_t index) const;

    /// Loads frames on a background thread, and returns at once.
    void prefetch(const std::string& name, const FrameIndices& indices);
    void prefetch(const std::string& name);
    /// Returns once nothing is left to prefetch.
    void wait();

    /// A pinned library's frames stay, even past the budget.
    void pin(const std::string& name, bool pinned = true);
    /// Also cancels its prefetching.
    void unload(const std::string& name);
    /// For a change of scene.
    void unload_unpinned();

    [[nodiscard]] AssetStats stats() const;

private:
    struct Shelf;
    struct Resident {
        Shelf* shelf;
        std::uint64_t picture_id;
        std::shared_ptr<const Image> pixels;
    };
    struct Shelf {
        std::unique_ptr<LibraryReader> reader;
        std::map<std::uint64_t, std::list<Resident>::iterator> residents;
        bool pinned = false;
    };

    [[nodiscard]] Shelf& shelf(const std::string& name) const;
    std::list<Resident>& list_of(const Shelf& owner) { return owner.pinned ? pinned_ : by_last_use_; }
    std::shared_ptr<const Image> fetch(Shelf& owner, std::size_t index);
    void drop(std::list<Resident>::iterator resident);
    void clear(Shelf& owner);
    void enforce_budget();
    void work(const std::stop_token& stop);

    std::filesystem::path resources_;
    std::size_t budget_bytes_;
    std::vector<std::string> names_;
    std::map<std::string, std::unique_ptr<Shelf>> shelves_;

    mutable std::mutex mutex_;
    std::condition_variable_any queue_changed_;
    std::list<Resident> by_last_use_, pinned_;  // The newest is last.
    std::deque<std::pair<Shelf*, std::size_t>> queue_;
    std::vector<std::string> problems_;
    AssetStats stats_;
    std::jthread loader_;
};

}  // namespace voxatlas
