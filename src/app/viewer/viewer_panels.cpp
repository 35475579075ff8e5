#include <fmt/format.h>
#include <imgui.h>

#include <exception>
#include <string>
#include <utility>

#include "app/viewer/panels/atlas_panel.hpp"
#include "app/viewer/panels/layer_slider.hpp"
#include "app/viewer/panels/settings_panel.hpp"
#include "app/viewer/panels/status_bar.hpp"
#include "app/viewer/panels/widgets.hpp"
#include "app/viewer/viewer.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/mesh/solids.hpp"

namespace voxatlas::app {
namespace {

constexpr double kUnannouncedLoadingSeconds = 1;

}  // namespace

Viewer::SidePanel Viewer::visible_side_panel() const {
    const bool needs_pointer = side_panel_ != SidePanel::atlas;
    return dialog_ != Dialog::none || (needs_pointer && window_->has_mouse()) ? SidePanel::none : side_panel_;
}

std::optional<JobStatus> Viewer::work_in_progress() const {
    if (const auto job = jobs_.newest()) return job->second;
    if (const auto source = themes_->loading()) return JobStatus{"Loading " + source->filename().string()};
    if (loading_for_ > kUnannouncedLoadingSeconds)
        return JobStatus{fmt::format("Loading: {} columns to go", renderer_.scene_stats().columns_waiting)};
    return std::nullopt;
}

void Viewer::lay_out() {
    if (std::string news = editor_->autosaver().take_news(); !news.empty()) notice_.show(std::move(news), 12);
    notice_.set_trouble(trouble());
    notice_.update(*window_);

    const glm::vec2 size = to_glm(ImGui::GetIO().DisplaySize);
    const bool has_bars = !window_->has_mouse() && has_room_for_bars(size, ImGui::GetFontSize());
    const LayerRange extent = editor_->layers().extent();
    PanelNeeds needs{.window = size,
                     .em = ImGui::GetFontSize(),
                     .menu_bar = has_bars,
                     .status_bar = has_bars || work_in_progress(),
                     .side = visible_side_panel() != SidePanel::none,
                     .layers = has_bars && extent.high > extent.low,
                     .figures = shows_figures_,
                     .hotbar = window_->has_mouse() && dialog_ == Dialog::none,
                     .dialog = dialog_ != Dialog::none};
    needs.messages_height = notice_.height(lay_out_panels(needs).messages.size().x);
    layout_ = lay_out_panels(needs);
}

// Each panel draws only if lay_out() gave it room. What they ask for takes effect in the next frame.
void Viewer::draw_panels() {
    editor_->block_list().set_registry(renderer_.blocks().registry());
    editor_->builder().hotbar().set_registry(renderer_.blocks().registry());
    draw_aim();
    if (!layout_.hotbar.empty()) draw_hotbar(layout_.hotbar, editor_->builder().hotbar(), icon_art());
    if (!layout_.layers.empty()) draw_layer_slider(layout_.layers, editor_->layers());
    if (!layout_.figures.empty()) {
        draw_figures(layout_.figures, stats(), window_->frame_times(), renderer_.theme().name,
                     window_->context().renderer_name());
    }
    notice_.draw(layout_.messages);
    if (!layout_.side.empty()) draw_side_panel();
    if (!layout_.dialog.empty()) draw_dialog();
    if (!layout_.status_bar.empty()) draw_status();
    if (!layout_.menu_bar.empty()) {
        const InputWorld& input = editor_->input();
        const MenuContent content{recent_,
                                  *themes_,
                                  ticked_actions(),
                                  input.name,
                                  input.streams(),
                                  editor_->dimensions(),
                                  input.file.dimension};
        if (const std::optional<Request> request = menu_bar_.draw(layout_.menu_bar, content))
            perform(*request);
    }
    try {
        // Not while a slider is dragged.
        if (!ImGui::IsAnyItemActive()) preferences_.write_changes();
    } catch (const Error& error) {
        notice_.show_error(error);
    }
}

void Viewer::draw_aim() {
    const Area& view = layout_.view;
    const std::optional<glm::dvec2> hover = window_->input().gestures.hover;
    const bool hovers = hover && !window_->has_mouse() && dialog_ == Dialog::none;
    const bool inspects = visible_side_panel() == SidePanel::atlas;
    aimed_.reset();
    if (hovers) aimed_ = editor_->inspect((*hover - glm::dvec2(view.centre())) / double{view.size().y});
    if (!hovers && inspects) aimed_ = editor_->inspect();

    const std::optional<RayHit>& outlined = window_->has_mouse() ? editor_->builder().target() : aimed_;
    if (outlined) draw_outline(editor_->camera(), extent_at(editor_->world(), outlined->position), view);
    if (window_->has_mouse() || (inspects && !hovers)) draw_crosshair(view);
}

void Viewer::draw_side_panel() {
    bool closed = false;
    if (side_panel_ == SidePanel::settings)
        closed =
            draw_settings_panel(layout_.side, preferences_, shadows_key_, renderer_.distance().has_value());
    if (side_panel_ == SidePanel::atlas) {
        closed = draw_atlas_panel(layout_.side, renderer_.theme(), renderer_.atlas_texture(),
                                  renderer_.blocks(), aimed_);
    }
    if (side_panel_ == SidePanel::materials) {
        count_materials();
        materials_.update(renderer_.blocks(), editor_->layers().shown());
        const MaterialsPanel::Choice choice = materials_.draw(layout_.side, icon_art());
        if (choice == MaterialsPanel::Choice::save) perform({Action::ask_for_material_list});
        closed = choice == MaterialsPanel::Choice::close;
    }
    if (closed) side_panel_ = SidePanel::none;
}

void Viewer::draw_dialog() {
    if (dialog_ == Dialog::help && draw_help(layout_.dialog)) dialog_ = Dialog::none;
    if (dialog_ == Dialog::blocks) {
        if (const Block* chosen = editor_->block_list().draw(layout_.dialog, icon_art())) {
            editor_->builder().hotbar().take(*chosen);
            perform({Action::capture_mouse});
        }
    }
    if (dialog_ != Dialog::files) return;
    const std::optional<FileAnswer> answer = browser_->draw(layout_.dialog);
    if (answer || browser_->is_cancelled()) dialog_ = Dialog::none;
    if (!answer) return;
    last_folder_ = answer->path.parent_path();
    try {
        use_file(browser_purpose_, *answer);
    } catch (const std::exception& error) {
        notice_.show_error(error);
    }
}

void Viewer::draw_status() {
    const auto job = jobs_.newest();
    StatusLine status{.work = work_in_progress(), .can_cancel = job || themes_->loading()};
    if (!window_->has_mouse())
        status.hint = "Drag to turn  ·  Wheel to zoom  ·  Middle drag to pan  ·  Click to fly and build";
    if (aimed_) {
        status.hovered = &renderer_.blocks()[aimed_->block];
        status.position = aimed_->position;
    }
    if (!draw_status_bar(layout_.status_bar, status, icon_art())) return;
    if (!job) return themes_->stop_waiting();
    jobs_.cancel(job->first);
    if (job->first != counting_) return;
    counted_.reset();
    if (side_panel_ == SidePanel::materials) side_panel_ = SidePanel::none;
}

}  // namespace voxatlas::app
