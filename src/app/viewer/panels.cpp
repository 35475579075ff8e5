#include "app/viewer/panels.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/viewer/widgets.hpp"
#include "app/viewer/window.hpp"

namespace voxatlas::app {

void Notice::show(std::string text, double seconds) {
    text_ = std::move(text);
    seconds_left_ = seconds;
}

void Notice::draw() {
    if (seconds_left_ <= 0) return;
    seconds_left_ -= std::min(ImGui::GetIO().DeltaTime, 0.25F);
    const Pinned panel("notice", {0.5F, 0});
    wrapped_text(text_);
}

void draw_trouble(const std::string& text) {
    ImGui::PushStyleColor(ImGuiCol_WindowBg, IM_COL32(110, 30, 24, 230));
    {
        const Pinned panel("trouble", {0.5F, 0.72F});
        wrapped_text(text);
    }
    ImGui::PopStyleColor();
}

void draw_crosshair() {
    const float x = std::floor(ImGui::GetIO().DisplaySize.x / 2),
                y = std::floor(ImGui::GetIO().DisplaySize.y / 2);
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    for (const auto& [colour, half_width] :
         {std::pair(IM_COL32(0, 0, 0, 120), 2.0F), std::pair(IM_COL32_WHITE, 1.0F)}) {
        const float reach = std::floor(ImGui::GetFontSize() / 2) + half_width;
        canvas.AddRectFilled({x - reach, y - half_width}, {x + reach, y + half_width}, colour);
        canvas.AddRectFilled({x - half_width, y - reach}, {x + half_width, y + reach}, colour);
    }
}

void draw_help() {
    const std::string movement = Window::key_label(GLFW_KEY_W) + Window::key_label(GLFW_KEY_A) +
                                 Window::key_label(GLFW_KEY_S) + Window::key_label(GLFW_KEY_D);
    const Pinned panel("help", {0.5F, 0.5F});
    two_columns({{"Click, Esc", "capture and release the mouse"},
                 {movement, "move"},
                 {Window::key_label(GLFW_KEY_F), "walk or fly"},
                 {"Space, Shift", "up or jump, and down"},
                 {"Tab, double " + Window::key_label(GLFW_KEY_W), "faster"},
                 {"Left, right click", "break; place, or open a door"},
                 {"Middle click", "pick the block"},
                 {"1-9, wheel", "choose from the hotbar"},
                 {Window::key_label(GLFW_KEY_E), "all blocks"},
                 {"Ctrl+Z, Ctrl+Y", "undo and redo"},
                 {Window::key_label(GLFW_KEY_O), "settings"},
                 {Window::key_label(GLFW_KEY_T), "next atlas"},
                 {"F1, F2", "this help; screenshot"},
                 {"F3, F4", "figures; wireframe"},
                 {"F5", "the atlas, and the tile under the crosshair"},
                 {"F11", "full screen"},
                 {"Drop a file", "open a world, an atlas or a pack"},
                 {"Ctrl+Q", "quit"}});
}

void draw_figures(const ViewerStats& stats, const std::string& atlas, const std::string& driver) {
    const float rate = ImGui::GetIO().Framerate;
    const Camera& camera = stats.camera;
    const gl::RenderStats& render = stats.render;
    const Pinned panel("figures", {0, 0});
    two_columns({
        {"frame", fmt::format("{:.1f} ms, {:.0f} a second", 1000 / rate, rate)},
        {"camera", fmt::format("{:.1f},{:.1f},{:.1f},{:.0f},{:.0f}", camera.position.x, camera.position.y,
                               camera.position.z, camera.yaw, camera.pitch)},
        {"drawn", fmt::format("{} quads in {} calls", render.quads_drawn, render.draw_calls)},
        {"chunks", fmt::format("{} of {} in view, {:.1f} MB", render.chunks_drawn, render.chunks,
                               static_cast<double>(render.mesh_bytes) / 1e6)},
        {"meshed",
         fmt::format("{}, and {} columns wait", stats.scene.chunks_meshed, stats.scene.columns_waiting)},
        {"atlas", fmt::format("{}; uploads: {}", atlas, render.atlas_uploads)},
        {"driver", driver},
    });
}

}  // namespace voxatlas::app
