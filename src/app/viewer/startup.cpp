#include "app/viewer/startup.hpp"

#include <chrono>
#include <cstdlib>
#include <future>
#include <string>
#include <utility>

#include "app/cli/report.hpp"
#include "app/view_setup.hpp"
#include "app/viewer/panels/overlays.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/gl/offscreen.hpp"

namespace voxatlas::app {
namespace {

// Most bad input is found within this time, and is then an error without a window that flashes.
constexpr std::chrono::milliseconds kWaitBeforeWindow{300};
constexpr std::chrono::milliseconds kLoadingFrame{50};

// A base that was remembered and has since gone must not keep the window from opening.
std::unique_ptr<ThemeList> load_themes(const WorldOptions& options, const Settings& settings) {
    if (options.theme.bases.empty() && !settings.bases.empty()) {
        WorldOptions with_bases = options;
        with_bases.theme.bases.assign(settings.bases.begin(), settings.bases.end());
        try {
            return std::make_unique<ThemeList>(with_bases, std::nullopt);
        } catch (const Error& error) {
            auto themes = std::make_unique<ThemeList>(options, std::nullopt);
            print_warning(std::string(error.what()) + "; going on without the base of the settings");
            return themes;
        }
    }
    return std::make_unique<ThemeList>(options, std::nullopt);
}

void read_files(ViewerOptions options, ViewerStart& start) {
    start.themes = load_themes(options.world, start.preferences.settings());
    InputWorld input = open_for_viewer(options, start.themes->registry());
    start.themes->set_palette(input.file.palette);
    options.view.fov = start.preferences.settings().fov;
    start.editor = std::make_unique<WorldEditor>(std::move(input), options);
}

std::string what_is_loading(const ViewerOptions& options) {
    const std::optional<std::filesystem::path>& file = options.world.path ? options.world.path : options.save;
    return file ? "Opening " + file->string() : "Loading";
}

void show_loading(Window& window, const std::string& caption, const std::future<void>& reading) {
    constexpr Rgba kBackdrop{24, 30, 40, 255};
    while (reading.wait_for(kLoadingFrame) != std::future_status::ready) {
        if (!window.begin_frame()) {
            // Reading cannot be interrupted, and there is nothing to save yet.
            abandon_replacement_files();
            std::_Exit(EXIT_SUCCESS);
        }
        gl::clear(window.context(), kBackdrop);
        draw_loading(caption);
        window.end_frame();
        window.keep_input();
        window.stay_awake();
    }
}

}  // namespace

InputWorld open_for_viewer(const ViewerOptions& options, std::shared_ptr<const BlockRegistry> registry) {
    WorldNeeds needs = needs_of(options.view);
    needs.resume = options.save;
    needs.registry = std::move(registry);
    return open_input_world(options.world, needs);
}

ViewerStart start_viewer(const ViewerOptions& options) {
    ViewerStart start{.preferences = Preferences(options.view, print_warning)};
    std::future<void> reading = std::async(std::launch::async, read_files, options, std::ref(start));
    if (reading.wait_for(kWaitBeforeWindow) == std::future_status::ready) reading.get();
    start.window = std::make_unique<Window>("voxatlas", options.view.size,
                                            static_cast<int>(start.preferences.settings().msaa));
    if (reading.valid()) {
        show_loading(*start.window, what_is_loading(options), reading);
        reading.get();
    }
    return start;
}

}  // namespace voxatlas::app
