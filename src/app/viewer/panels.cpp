#include "app/viewer/panels.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/viewer/widgets.hpp"

namespace voxatlas::app {
namespace {

// A bar for each frame, newest at the right. One that is off the scale is red.
void draw_frame_graph(const FrameTimes& times) {
    const float em = ImGui::GetFontSize(), bar = std::max(1.0F, std::floor(em / 6)), height = 5 * em;
    const float width = bar * FrameTimes::kKept;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float right = corner.x + width, bottom = corner.y + height;
    const double top = times.graph_top();
    const auto y_of = [&](double ms) {
        return std::floor(bottom - height * static_cast<float>(std::min(ms / top, 1.0)));
    };
    ImGui::Dummy({width + 5 * em, height});

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(corner, {right, bottom}, IM_COL32(0, 0, 0, 90));
    float x = right - bar * static_cast<float>(times.all().size());
    for (const double ms : times.all()) {
        canvas.AddRectFilled({x, y_of(ms)}, {x + bar, bottom},
                             ms > top ? IM_COL32(240, 90, 70, 255) : kAccent);
        x += bar;
    }
    for (const double ms : {top / 2, top}) {
        canvas.AddRectFilled({corner.x, y_of(ms)}, {right, y_of(ms) + 1}, IM_COL32(255, 255, 255, 130));
        canvas.AddText({right + em / 2, std::floor(y_of(ms) - em / 2)}, IM_COL32_WHITE,
                       fmt::format("{:.{}f} ms", ms, ms < 100 ? 1 : 0).c_str());
    }
}

}  // namespace

void Notice::show(std::string text, double seconds) {
    text_ = std::move(text);
    seconds_ = seconds;
    first_drawn_.reset();
}

void Notice::draw(Window& window) {
    if (seconds_ <= 0) return;
    if (!first_drawn_) {
        first_drawn_ = glfwGetTime();
        window.draw_again_within(0);  // ImGui only measures a panel in its first frame.
    }
    const double left = *first_drawn_ + seconds_ - glfwGetTime();
    if (left <= 0) return;
    window.draw_again_within(left);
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

void draw_loading(const std::string& caption) {
    const Pinned panel("loading", {0.5F, 0.5F});
    wrapped_text(caption);
    const float em = ImGui::GetFontSize();
    ImGui::Dummy({std::max(12 * em, ImGui::GetItemRectSize().x), em / 3});
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float length = (high.x - low.x) / 4;
    const float start = low.x + 3 * length * static_cast<float>(0.5 - 0.5 * std::cos(3 * ImGui::GetTime()));
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(low, high, IM_COL32(255, 255, 255, 28));
    canvas.AddRectFilled({start, low.y}, {start + length, high.y}, kAccent);
}

void draw_columns_waiting(std::size_t columns) {
    const Pinned panel("waiting", {0, 1});
    ImGui::TextUnformatted(fmt::format("Loading: {} columns to go", columns).c_str());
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

void draw_figures(const ViewerStats& stats, const FrameTimes& times, const std::string& atlas,
                  const std::string& driver) {
    const Camera& camera = stats.camera;
    const gl::RenderStats& render = stats.render;
    const Pinned panel("figures", {0, 0});
    two_columns({
        {"frame", fmt::format("median {:.1f} ms, worst {:.1f} ms", times.median(), times.worst())},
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
    ImGui::Dummy({0, ImGui::GetFontSize() / 2});
    draw_frame_graph(times);
}

}  // namespace voxatlas::app
