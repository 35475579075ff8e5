#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas {

/// Loads themes on a thread of its own, and again whenever their files are saved.
///
/// It polls the files' status a few times a second. Unlike change notifications, polling survives
/// save-by-rename and folders that are removed and made again, and works on any system.
class ThemeWatcher {
public:
    struct Update {
        int id;
        std::shared_ptr<const Theme> theme;  ///< With its mip levels made. Null if the load failed.
        std::string trouble;                 ///< Why it failed or what it lost; empty if all is well.
    };

    ThemeWatcher();
    ~ThemeWatcher();

    /// Loads a source on this thread, and watches it from then on. @throws Error as ThemeLoader::load does.
    LoadedTheme watch(int id, const std::filesystem::path& source, const ThemeOptions& options);

    /// The same without waiting: the first load arrives as an Update, as the later ones do. It takes the
    /// place of any source with that `id`.
    void watch_later(int id, const std::filesystem::path& source, const ThemeOptions& options);

    /// A load that is under way may still arrive.
    void forget(int id);

    [[nodiscard]] std::vector<Update> take_updates();

private:
    struct Watched;

    void run(const std::stop_token& stop);
    void poll(Watched& watched);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::vector<std::shared_ptr<Watched>> watched_;
    std::vector<Update> updates_;
    std::jthread thread_;
};

/// One line about the textures that a load could not use, or an empty string.
[[nodiscard]] std::string summary_of_losses(const std::vector<Problem>& problems);

}  // namespace voxatlas
