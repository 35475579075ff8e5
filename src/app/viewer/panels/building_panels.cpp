#include "app/viewer/panels/building_panels.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <string>

#include "app/viewer/panels/widgets.hpp"
#include "voxatlas/world/material_list.hpp"

namespace voxatlas::app {
namespace {

// The ends are relative to the eye, so that the line is steady far from the origin.
void draw_edge(const Camera& camera, glm::dvec3 from, glm::dvec3 to, glm::vec2 window) {
    constexpr double kNearest = 0.02;
    const double from_depth = glm::dot(from, camera.forward()), to_depth = glm::dot(to, camera.forward());
    if (std::max(from_depth, to_depth) <= kNearest) return;
    if (std::min(from_depth, to_depth) < kNearest)
        (from_depth < to_depth ? from : to) =
            glm::mix(from, to, (kNearest - from_depth) / (to_depth - from_depth));

    const auto on_screen = [&](glm::dvec3 point) {
        const double scale = window.y / 2 / camera.half_height(glm::dot(point, camera.forward()));
        // ImGui adds half a pixel to a line's ends.
        return ImVec2(static_cast<float>((window.x - 1) / 2 + scale * glm::dot(point, camera.right())),
                      static_cast<float>((window.y - 1) / 2 - scale * glm::dot(point, camera.up())));
    };
    // Light on dark shows on any block, by day and by night.
    const float width = ImGui::GetFontSize() / 16;
    ImGui::GetBackgroundDrawList()->AddLine(on_screen(from), on_screen(to), IM_COL32(0, 0, 0, 110),
                                            3 * width);
    ImGui::GetBackgroundDrawList()->AddLine(on_screen(from), on_screen(to), IM_COL32(255, 255, 255, 200),
                                            width);
}

float slot_side() { return ems(2.75F); }

// Over the item that ImGui laid out last.
void draw_slot(const Item& item, const IconArt& art, bool marked) {
    const ImVec2 low = ImGui::GetItemRectMin(), high = ImGui::GetItemRectMax();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(low, high, IM_COL32(255, 255, 255, marked ? 60 : 22), 4);
    if (marked) canvas.AddRect(low, high, kAccent, 4.0F, ImDrawFlags_None, 2.0F);
    draw_block_icon(item, art, {(low.x + high.x) / 2, (low.y + high.y) / 2}, 0.8F * (high.x - low.x));
}

}  // namespace

void draw_outline(const Camera& camera, const Cuboid& box, const Area& view) {
    const std::array<glm::dvec3, 2> ends{box.low - camera.position, box.high - camera.position};
    const auto faces_eye = [&](int axis, int end) {
        const double away = camera.ortho_height ? camera.forward()[axis] : ends[end][axis];
        return end == 0 ? away > 0 : away < 0;
    };
    for (int axis = 0; axis < 3; ++axis) {
        const int u = u_axis(axis), v = v_axis(axis);
        for (int edge = 0; edge < 4; ++edge) {
            if (!faces_eye(u, edge & 1) && !faces_eye(v, edge >> 1)) continue;
            glm::dvec3 from = ends[0], to = ends[1];
            from[u] = to[u] = ends[edge & 1][u];
            from[v] = to[v] = ends[edge >> 1][v];
            draw_edge(camera, from, to, view.size());
        }
    }
}

void draw_hotbar(const Area& room, const Hotbar& hotbar, const IconArt& art) {
    const float gap = std::floor(ImGui::GetFontSize() / 4);
    const float side = std::min(slot_side(), std::floor(room.size().x / (Hotbar::kSlots + 2)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gap + 1, gap + 1});
    const Pinned panel("hotbar", {0.5F, 1}, false, room);
    ImGui::PopStyleVar();
    for (int slot = 0; slot < Hotbar::kSlots; ++slot) {
        if (slot > 0) ImGui::SameLine(0, gap);
        ImGui::Dummy({side, side});
        draw_slot(hotbar.slots()[slot], art, slot == hotbar.chosen());
    }
    const std::string name = display_name(hotbar.held().name());
    const ImVec2 size = ImGui::CalcTextSize(name.c_str());
    const ImVec2 at(std::floor(room.centre().x - size.x / 2), ImGui::GetWindowPos().y - size.y - gap);
    ImGui::GetBackgroundDrawList()->AddText({at.x + 1, at.y + 1}, IM_COL32(0, 0, 0, 220), name.c_str());
    ImGui::GetBackgroundDrawList()->AddText(at, IM_COL32_WHITE, name.c_str());
}

const Block* BlockList::draw(const Area& room, const IconArt& art) {
    if (items_.empty()) items_ = all_items(*registry_, with_colours_);
    const float gap = std::floor(ImGui::GetFontSize() / 4), pitch = slot_side() + gap;
    const int columns = std::clamp(static_cast<int>(room.size().x / pitch) - 1, 1, 16),
              rows = std::clamp(static_cast<int>(room.size().y / pitch) - 2, 1, 10);
    const ImVec2 grid(pitch * static_cast<float>(columns) + ImGui::GetStyle().ScrollbarSize,
                      pitch * static_cast<float>(rows));

    const Pinned panel("blocks", {0.5F, 0.5F}, true, room);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(grid.x);
    const bool entered = ImGui::InputTextWithHint("##search", "Type to search", query_.data(), query_.size(),
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
    const std::vector<const Item*> found = search_items(items_, query_.data());
    const Block* first = found.empty() || query_[0] == 0 ? nullptr : found.front();
    const Block *chosen = entered ? first : nullptr, *pointed = first;

    ImGui::BeginChild("grid", grid);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    for (int i = 0; i < std::ssize(found); ++i) {
        if (i % columns != 0) ImGui::SameLine();
        ImGui::Dummy({slot_side(), slot_side()});
        if (!ImGui::IsItemVisible()) continue;
        const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
        if (hovered) pointed = found[i];
        if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) chosen = found[i];
        draw_slot(*found[i], art, hovered || found[i] == first);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();

    if (pointed != nullptr)
        ImGui::TextColored(ImColor(kAccent), "%s", display_name(pointed->name()).c_str());
    else
        ImGui::TextDisabled(found.empty() ? "No block has that name." : "Click a block to hold it.");
    return chosen;
}

}  // namespace voxatlas::app
