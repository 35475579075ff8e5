#pragma once

#include <cstddef>
#include <string>

namespace voxatlas::app {

/// What a key, a menu or a button asks of the Viewer.
enum class Action {
    // These open the file browser.
    ask_for_world,
    ask_for_pack,
    ask_for_base,
    ask_to_convert,
    ask_to_export,
    ask_for_picture,
    ask_for_material_list,
    // Files and looks.
    open,  ///< The path in Request::text.
    clear_recent,
    screenshot,
    quit,
    next_theme,
    choose_theme,  ///< That of Request::number.
    toggle_base,   ///< The path in Request::text.
    remember_bases,
    // The camera.
    frame,
    capture_mouse,
    walk,
    go_to,            ///< The coordinates in Request::text.
    enter_dimension,  ///< That of Request::text.
    // Layers.
    peel,
    unpeel,
    one_layer,
    all_layers,
    // Each of these is switched on or off.
    materials,
    settings,
    atlas,
    help,
    blocks,
    figures,
    wireframe,
    full_screen,
    /// Releases the mouse, or else closes the topmost panel.
    escape,
};

struct Request {
    Action action;
    std::string text;
    std::size_t number = 0;
};

}  // namespace voxatlas::app
