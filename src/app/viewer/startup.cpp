#include "app/viewer/startup.hpp"

#include <chrono>
#include <cstdlib>
#include <future>
#include <string>
#include <utility>

#include "app/cli/report.hpp"
#include "app/view_setup.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/gl/offscreen.hpp"

namespace voxatlas::app {
namespace {

// Most bad input is found within this time, and is then an error without a window that flashes.
constexpr std::chrono::milliseconds kWaitBeforeWindow{300};
constexpr std::chrono::milliseconds kLoadingFrame{50};

void read_files(ViewerOptions options, ViewerStart& start) {
    InputWorld input = open_for_viewer(options);
    start.themes = std::make_unique<ThemeList>(options.world, input.file.palette);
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

InputWorld open_for_viewer(const ViewerOptions& options) {
    WorldNeeds needs = needs_of(options.view);
    needs.resume = options.save;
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
