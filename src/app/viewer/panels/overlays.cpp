#include "app/viewer/panels/overlays.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/viewer/panels/widgets.hpp"
#include "app/viewer/window.hpp"

namespace voxatlas::app {
namespace {

// A bar for each frame, newest at the right. One that is off the scale is red.
void draw_frame_graph(const FrameTimes& times) {
    const float em = ImGui::GetFontSize(), bar = std::max(1.0F, std::floor(em / 12)), height = 4 * em;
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
    ImGui::Dummy({std::max(ems(12), ImGui::GetItemRectSize().x), ems(0.25F)});
    draw_progress(item_area(), std::nullopt);
}

void draw_crosshair(const Area& view) {
    const float x = std::floor(view.centre().x);
    const float y = std::floor(view.centre().y);
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    for (const auto& [colour, half_width] :
         {std::pair(IM_COL32(0, 0, 0, 120), 2.0F), std::pair(IM_COL32_WHITE, 1.0F)}) {
        const float reach = std::floor(ImGui::GetFontSize() / 2) + half_width;
        canvas.AddRectFilled({x - reach, y - half_width}, {x + reach, y + half_width}, colour);
        canvas.AddRectFilled({x - half_width, y - reach}, {x + half_width, y + reach}, colour);
    }
}

bool draw_help(const Area& room) {
    const auto key = Window::key_label;
    const Panel panel("help", room.middle({ems(48), ems(22)}));
    const bool closed = title_row("Mouse and keys");
    ImGui::Spacing();
    const float right_column = ImGui::GetWindowWidth() / 2;

    ImGui::BeginGroup();
    two_columns({{"Drag", "turn"},
                 {"Middle or right drag", "pan"},
                 {"Wheel", "zoom"},
                 {"Home", "frame the build"},
                 {"Page Down, Page Up", "peel a layer; put it back"},
                 {key(GLFW_KEY_M) + ", " + key(GLFW_KEY_O), "materials; settings"},
                 {key(GLFW_KEY_T), "next atlas"},
                 {"Ctrl+O, drop a file", "open a world or a pack"},
                 {"F1, F2", "this help; screenshot"},
                 {"F3, F4", "statistics; wireframe"},
                 {"F5", "the atlas"},
                 {"F11", "full screen"},
                 {"Ctrl+Q", "quit"}});
    ImGui::EndGroup();
    if (right_column > ImGui::GetItemRectSize().x + ems(2)) ImGui::SameLine(right_column);
    ImGui::BeginGroup();
    two_columns({{"Click, Esc", "capture and release the mouse"},
                 {key(GLFW_KEY_W) + key(GLFW_KEY_A) + key(GLFW_KEY_S) + key(GLFW_KEY_D), "move"},
                 {"Space, Shift", "up or jump, and down"},
                 {"Tab, double " + key(GLFW_KEY_W), "faster"},
                 {key(GLFW_KEY_F), "walk or fly"},
                 {"Left click", "break"},
                 {"Right click", "place, or open a door"},
                 {"Middle click", "pick the block"},
                 {"1 to 9, wheel", "choose from the hotbar"},
                 {key(GLFW_KEY_E), "all blocks"},
                 {"Ctrl+Z, Ctrl+Y", "undo and redo"}});
    ImGui::EndGroup();
    return closed;
}

void draw_figures(const Area& room, const ViewerStats& stats, const FrameTimes& times,
                  const std::string& atlas, const std::string& driver) {
    const Camera& camera = stats.camera;
    const gl::RenderStats& render = stats.render;
    const Pinned panel("figures", {0, 0}, false, room);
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
