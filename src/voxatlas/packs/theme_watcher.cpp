#include "voxatlas/packs/theme_watcher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "voxatlas/archive/file_tree.hpp"

namespace voxatlas {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr Clock::duration kShortestPause = milliseconds(20);
constexpr Clock::duration kLongestPause = milliseconds(400);
// The pause is this many times as long as the last poll took, so a large folder is polled less often.
constexpr int kPauseFactor = 30;

}  // namespace

struct ThemeWatcher::Watched {
    Watched(int given_id, const std::filesystem::path& source, const ThemeOptions& options)
        : id(given_id), loader(source, options) {}

    [[nodiscard]] std::vector<std::uint64_t> read_stamps() const {
        std::vector<std::uint64_t> stamps;
        for (const std::filesystem::path& input : loader.inputs()) stamps.push_back(change_stamp(input));
        return stamps;
    }

    int id;
    ThemeLoader loader;
    std::vector<std::uint64_t> loaded;  // The files' stamps at the last load.
    std::vector<std::uint64_t> seen;    // The same at the last poll.
    Clock::time_point next_poll;
};

ThemeWatcher::ThemeWatcher() : thread_([this](const std::stop_token& stop) { run(stop); }) {}

ThemeWatcher::~ThemeWatcher() = default;

LoadedTheme ThemeWatcher::watch(int id, const std::filesystem::path& source, const ThemeOptions& options) {
    const auto watched = std::make_shared<Watched>(id, source, options);
    watched->seen = watched->read_stamps();
    watched->loaded = watched->seen;
    LoadedTheme loaded = watched->loader.load();
    const std::scoped_lock lock(mutex_);
    watched_.push_back(watched);
    wake_.notify_one();
    return loaded;
}

void ThemeWatcher::watch_later(int id, const std::filesystem::path& source, const ThemeOptions& options) {
    const auto watched = std::make_shared<Watched>(id, source, options);
    forget(id);
    const std::scoped_lock lock(mutex_);
    watched_.push_back(watched);
    wake_.notify_one();
}

void ThemeWatcher::forget(int id) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(watched_, [id](const std::shared_ptr<Watched>& watched) { return watched->id == id; });
}

std::vector<ThemeWatcher::Update> ThemeWatcher::take_updates() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(updates_, {});
}

void ThemeWatcher::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [&] { return !watched_.empty(); }) && !stop.stop_requested()) {
        const std::vector<std::shared_ptr<Watched>> all = watched_;
        lock.unlock();
        for (const std::shared_ptr<Watched>& watched : all) poll(*watched);
        lock.lock();
        wake_.wait_for(lock, stop, kShortestPause, [] { return false; });
    }
}

void ThemeWatcher::poll(Watched& watched) {
    const Clock::time_point start = Clock::now();
    if (start < watched.next_poll) return;
    const std::vector<std::uint64_t> before = std::exchange(watched.seen, watched.read_stamps());
    if (watched.seen == watched.loaded) {
        watched.next_poll = start + std::min(kLongestPause, (Clock::now() - start) * kPauseFactor);
        return;
    }
    if (watched.seen != before) return;  // Still being written.

    watched.loaded = watched.seen;
    Update update{watched.id};
    try {
        LoadedTheme loaded = watched.loader.load();
        loaded.theme.mip_levels = mip_levels(loaded.theme.atlas);
        update = {watched.id, std::make_shared<const Theme>(std::move(loaded.theme)),
                  summary_of_losses(loaded.problems)};
    } catch (const std::exception& error) {
        update.trouble = error.what();
    }
    const std::scoped_lock lock(mutex_);
    updates_.push_back(std::move(update));
}

std::string summary_of_losses(const std::vector<Problem>& problems) {
    const auto first = std::ranges::find_if(problems, &Problem::lost_art);
    const auto count = std::ranges::count_if(problems, &Problem::lost_art);
    if (count == 0) return "";
    if (count == 1) return first->text();
    return fmt::format("{} (and {} more; see \"atlas check\")", first->text(), count - 1);
}

}  // namespace voxatlas
