#include "app/viewer/panels/status_bar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/viewer/panels/widgets.hpp"
#include "voxatlas/world/material_list.hpp"

namespace voxatlas::app {
namespace {

// Takes what it needs from the right of `bar`.
bool draw_work(Area& bar, const JobStatus& work, bool can_cancel) {
    bool cancelled = false;
    if (can_cancel) {
        const Area button = bar.cut_right(ems(4)).middle({ems(4), ems(1.375F)});
        ImGui::SetCursorScreenPos(to_imgui(button.low));
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
        cancelled = ImGui::Button("Cancel", to_imgui(button.size()));
        ImGui::PopStyleVar();
    }
    draw_progress(bar.cut_right(ems(8)).middle({ems(6.5F), ems(0.25F)}), work.share);
    draw_label(bar.cut_right(std::min(width_of(work.caption) + 1, ems(18))), work.caption, kTextColour, 1);
    bar.cut_right(ems(1));
    return cancelled;
}

void draw_hovered(Area bar, const Block& block, glm::ivec3 position, const IconArt& art) {
    draw_block_icon(Item{block}, art, bar.cut_left(ems(1.25F)).centre(), ems(1.25F));
    bar.cut_left(ems(0.5F));
    bar.cut_left(draw_label(bar, display_name(block.name()), kTextColour) + ems(1));
    const std::string place = fmt::format("{}, {}, {}", position.x, position.y, position.z);
    bar.cut_left(draw_label(bar, place, kAccent) + ems(1));
    draw_label(bar, block.state, kMutedText);
}

}  // namespace

bool draw_status_bar(Area bar, const StatusLine& status, const IconArt& art) {
    const Panel panel("status", bar,
                      {.rounded = false,
                       .colour = kBarColour,
                       .padding = glm::vec2(0),
                       .flags = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse});
    bar.cut_left(ems(0.75F));
    bar.cut_right(ems(0.75F));
    const bool cancelled = status.work && draw_work(bar, *status.work, status.can_cancel);
    if (status.hovered != nullptr) {
        draw_hovered(bar, *status.hovered, status.position, art);
    } else {
        draw_label(bar, status.hint, kMutedText);
    }
    return cancelled;
}

}  // namespace voxatlas::app
