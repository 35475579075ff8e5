#pragma once

#include <memory>

#include "app/viewer/settings.hpp"
#include "app/viewer/theme_list.hpp"
#include "app/viewer/window.hpp"
#include "app/viewer/world_editor.hpp"

namespace voxatlas::app {

/// What a Viewer starts with.
struct ViewerStart {
    Preferences preferences;
    std::unique_ptr<ThemeList> themes;
    std::unique_ptr<WorldEditor> editor;
    std::unique_ptr<Window> window;
};

/// Reads the files, and opens the window. If they take more than a moment, the window opens first and says
/// what it waits for. Quitting it then ends the program.
/// @throws Error if a file or the window cannot be opened.
[[nodiscard]] ViewerStart start_viewer(const ViewerOptions& options);

/// The world of `options`, or the --save file that was made from it.
[[nodiscard]] InputWorld open_for_viewer(const ViewerOptions& options,
                                         std::shared_ptr<const BlockRegistry> registry);

}  // namespace voxatlas::app
