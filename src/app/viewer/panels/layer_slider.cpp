#include "app/viewer/panels/layer_slider.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "app/viewer/panels/widgets.hpp"

namespace voxatlas::app {
namespace {

bool button_over(const Area& area, const char* id) {
    ImGui::SetCursorScreenPos(to_imgui(area.low));
    return ImGui::InvisibleButton(id, {std::max(area.size().x, 1.0F), std::max(area.size().y, 1.0F)});
}

bool strip_button(const Area& area, const char* id, bool is_on) {
    const bool clicked = button_over(area, id);
    const ImU32 resting = is_on ? kAccentWash : kWellColour;
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(area.low), to_imgui(area.high),
                                              ImGui::IsItemHovered() ? kHoverColour : resting, ems(0.3F));
    return clicked;
}

// `step` is 1 for up, and -1 for down.
void draw_step_button(const Area& area, int step, LayerPeeler& peeler) {
    if (strip_button(area, step > 0 ? "up" : "down", false)) peeler.move_top(step);
    const float rise = ems(0.125F) * static_cast<float>(step);
    const glm::vec2 centre = area.centre();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.PathLineTo({centre.x - ems(0.3F), centre.y + rise});
    canvas.PathLineTo({centre.x, centre.y - rise});
    canvas.PathLineTo({centre.x + ems(0.3F), centre.y + rise});
    canvas.PathStroke(kTextColour, ImDrawFlags_None, ImGui::GetFontSize() / 9);
}

// The knobs lie on the boundaries between layers, so they never meet.
void draw_layer_track(const Area& area, LayerPeeler& peeler) {
    const float knob = ems(0.45F);
    const LayerRange extent = peeler.extent();
    const float foot = area.high.y - knob;
    const float pitch =
        std::max(area.size().y - 2 * knob, 1.0F) / static_cast<float>(extent.high + 1 - extent.low);
    const auto y_under = [&](int layer) { return foot - pitch * static_cast<float>(layer - extent.low); };

    button_over(area, "track");
    const float pointer = ImGui::GetIO().MousePos.y;
    bool& holds_bottom = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("holds bottom"));
    if (ImGui::IsItemActivated()) {
        // Most people want the top one, so the other must be hit.
        const float middle = (y_under(peeler.bottom()) + y_under(peeler.top() + 1)) / 2;
        holds_bottom = !peeler.is_alone() && pointer > std::max(middle, y_under(peeler.bottom()) - knob);
    }
    if (ImGui::IsItemActive()) {
        const float from_foot = (foot - std::clamp(pointer, area.low.y, area.high.y)) / pitch;
        const int boundary = extent.low + static_cast<int>(std::lround(from_foot));
        holds_bottom ? peeler.set_bottom(boundary) : peeler.set_top(boundary - 1);
    }

    const float x = area.centre().x;
    const float half = ems(0.125F);
    const float top = y_under(peeler.top() + 1);
    const float bottom = y_under(peeler.bottom());
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled({x - half, area.low.y + knob}, {x + half, foot}, kHoverColour, half);
    canvas.AddRectFilled({x - half, top}, {x + half, bottom}, kAccent);
    if (!peeler.is_alone()) canvas.AddCircleFilled({x, bottom}, 0.75F * knob, kMutedText);
    canvas.AddCircleFilled({x, top}, knob, ImGui::IsItemHovered() ? IM_COL32_WHITE : kTextColour);
}

}  // namespace

void draw_layer_slider(const Area& area, LayerPeeler& peeler) {
    const Panel panel("layers", area,
                      {.padding = glm::vec2(0),
                       .flags = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse});
    const float gap = ems(0.375F);
    Area rest = area.middle(area.size() - 2 * gap);
    draw_label(rest.cut_top(ems(1.25F)), "Layer", kMutedText, 0.5F);
    const Area number = rest.cut_top(ems(1.25F));
    rest.cut_top(gap);
    draw_step_button(rest.cut_top(ems(1.375F)), 1, peeler);

    const Area alone = rest.cut_bottom(ems(1.5F));
    if (strip_button(alone, "alone", peeler.is_alone())) peeler.toggle_alone();
    draw_label(alone, "Only", peeler.is_alone() ? kAccent : kTextColour, 0.5F);
    rest.cut_bottom(gap);
    draw_step_button(rest.cut_bottom(ems(1.375F)), -1, peeler);

    rest.cut_top(gap);
    rest.cut_bottom(gap);
    draw_layer_track(rest, peeler);
    const bool is_whole = peeler.shown().is_all();
    draw_label(number, is_whole ? "All" : std::to_string(peeler.top()), is_whole ? kTextColour : kAccent,
               0.5F);
    if (ImGui::IsWindowHovered()) peeler.move_top(static_cast<int>(ImGui::GetIO().MouseWheel));
}

}  // namespace voxatlas::app
