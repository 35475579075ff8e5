#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Programs written for release 1.0 may count on getting these from here.
#include <condition_variable>
#include <deque>
#include <list>
#include <map>
#include <thread>

#include "voxatlas/sprites/sprite_library.hpp"

namespace voxatlas {

struct AssetOptions {
    std::size_t budget_bytes = std::size_t{256} << 20;  ///< For decoded pixels.
    /// Called as each library is indexed, on the thread that makes the manager: for a loading screen.
    std::function<void(std::size_t done, std::size_t total)> on_indexed;
    /// How often a background thread looks for changed, new and deleted libraries. With 0, only refresh()
    /// does.
    std::chrono::milliseconds watch_interval{0};
};

struct AssetStats {
    std::size_t loaded_bytes = 0;
    std::size_t loaded_pictures = 0;
    // Of the frames asked for with prefetch() since it was last idle: for a loading screen.
    std::size_t prefetched = 0;
    std::size_t requested = 0;
    std::size_t reloads = 0;  ///< Grows whenever a library is found to be changed, new or gone.
};

/// Every sprite library under a folder, within one memory budget. In `voxatlas::io`; safe across threads.
///
///     AssetManager assets("resources");
///     assets.prefetch("blue_robe");
///     batch.add(assets.get("blue_robe", frame), {.position = place});
///     batch.add(assets.get("hero", "run", seconds), {.position = feet});
///
/// A library's name is its path in the folder, less ".lib". Past the budget, the frames used longest ago
/// are dropped. A name or index that does not exist, or a damaged frame, throws an Error.
///
/// At most 16 files are kept open. One that has changed since it was closed is reloaded when it is next read.
class AssetManager {
public:
    /// `resources` is a folder, or one library. A damaged one goes into problems(), and the rest still work.
    explicit AssetManager(const std::filesystem::path& resources, const AssetOptions& options = {});
    ~AssetManager();

    /// In natural order. The list never changes: once libraries have come or gone, this gives another.
    [[nodiscard]] const std::vector<std::string>& names() const;
    /// These three load no pixels.
    [[nodiscard]] std::size_t size(const std::string& name) const;
    [[nodiscard]] FrameInfo info(const std::string& name, std::size_t index) const;
    [[nodiscard]] int format_version(const std::string& name) const;
    /// What went wrong while indexing or in the background, worded as Errors.
    [[nodiscard]] std::vector<std::string> problems() const;

    /// As in SpriteLibrary. They load no pixels either.
    [[nodiscard]] std::optional<std::size_t> find(const std::string& name, std::string_view frame) const;
    [[nodiscard]] std::size_t animation_count(const std::string& name) const;
    [[nodiscard]] SpriteAnimation animation(const std::string& name, std::size_t number) const;
    [[nodiscard]] std::optional<SpriteAnimation> find_animation(const std::string& name,
                                                                const std::string& animation) const;

    /// Loads the frame if it has to.
    [[nodiscard]] Sprite get(const std::string& name, std::size_t index);
    /// The frame that an animation shows `seconds` after its start.
    [[nodiscard]] Sprite get(const std::string& name, const std::string& animation, double seconds);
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

    /// Takes in the libraries that have changed, appeared or gone, and returns the names of those that did so
    /// since the last call. Their frames are unloaded, and sprites that you hold stay valid. A file that no
    /// longer opens goes into problems(), and is tried again next time.
    std::vector<std::string> refresh();

    [[nodiscard]] AssetStats stats() const;

private:
    struct State;

    std::unique_ptr<State> state_;
};

}  // namespace voxatlas
