#pragma once

#include <exception>
#include <optional>
#include <string>

#include "app/viewer/window.hpp"
#include "voxatlas/gl/renderer.hpp"
#include "voxatlas/scene/scene.hpp"

namespace voxatlas::app {

struct ViewerStats {
    std::uint64_t frames = 0;
    std::uint64_t edits = 0;
    Camera camera;
    gl::RenderStats render;
    SceneStats scene;
};

/// One line at the top of the window.
class Notice {
public:
    void show(std::string text, double seconds = 3);
    void show_error(const std::exception& error) { show(error.what(), 8); }
    /// Also keeps `window` from resting past the time when the line goes.
    void draw(Window& window);

private:
    std::string text_;
    double seconds_ = 0;
    std::optional<double> first_drawn_;
};

/// Stays for as long as it is drawn, unlike a Notice.
void draw_trouble(const std::string& text);
/// In the middle of the window, over a bar that moves to and fro.
void draw_loading(const std::string& caption);
/// In a corner, while the first view of a world fills in.
void draw_columns_waiting(std::size_t columns);
void draw_crosshair();
void draw_help();
void draw_figures(const ViewerStats& stats, const FrameTimes& times, const std::string& atlas,
                  const std::string& driver);

}  // namespace voxatlas::app
