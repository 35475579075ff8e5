#pragma once

#include <string>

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
    void draw();

private:
    std::string text_;
    double seconds_left_ = 0;
};

/// Stays for as long as it is drawn, unlike a Notice.
void draw_trouble(const std::string& text);
void draw_crosshair();
void draw_help();
void draw_figures(const ViewerStats& stats, const std::string& atlas, const std::string& driver);

}  // namespace voxatlas::app
