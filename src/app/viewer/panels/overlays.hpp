#pragma once

#include <cstdint>
#include <string>

#include "app/viewer/frame_times.hpp"
#include "app/viewer/panels/panel_layout.hpp"
#include "voxatlas/gl/renderer.hpp"
#include "voxatlas/scene/scene.hpp"

// Panels that only show something.
namespace voxatlas::app {

struct ViewerStats {
    std::uint64_t frames = 0;
    std::uint64_t edits = 0;
    Camera camera;
    gl::RenderStats render;
    SceneStats scene;
};

/// For a window that has no Notice. It stays for as long as it is drawn.
void draw_trouble(const std::string& text);
/// In the middle of the window, over a bar that moves to and fro.
void draw_loading(const std::string& caption);
void draw_crosshair(const Area& view);
/// Returns whether it was closed.
[[nodiscard]] bool draw_help(const Area& room);
void draw_figures(const Area& room, const ViewerStats& stats, const FrameTimes& times,
                  const std::string& atlas, const std::string& driver);

}  // namespace voxatlas::app
