#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <exception>
#include <utility>
#include <vector>

#include "app/viewer/viewer.hpp"

namespace voxatlas::app {
namespace {

constexpr auto kKeyActions = std::to_array<std::pair<int, Action>>({
    {GLFW_KEY_ESCAPE, Action::escape},
    {GLFW_KEY_E, Action::blocks},
    {GLFW_KEY_F, Action::walk},
    {GLFW_KEY_M, Action::materials},
    {GLFW_KEY_O, Action::settings},
    {GLFW_KEY_T, Action::next_theme},
    {GLFW_KEY_HOME, Action::frame},
    {GLFW_KEY_PAGE_DOWN, Action::peel},
    {GLFW_KEY_PAGE_UP, Action::unpeel},
    {GLFW_KEY_F1, Action::help},
    {GLFW_KEY_F2, Action::screenshot},
    {GLFW_KEY_F3, Action::figures},
    {GLFW_KEY_F4, Action::wireframe},
    {GLFW_KEY_F5, Action::atlas},
});

}  // namespace

void Viewer::handle(const Input& input) {
    // The file browser may hold a name that took a while to type.
    if (input.gestures.clicked && dialog_ != Dialog::files) perform({Action::capture_mouse});
    for (const std::filesystem::path& path : input.dropped) perform({Action::open, path.string()});
    for (const Input::Press& press : input.keys) {
        if ((dialog_ == Dialog::blocks || dialog_ == Dialog::files) && press.code != GLFW_KEY_ESCAPE)
            continue;
        if (press.shortcut == 'O') perform({Action::ask_for_world});
        for (const auto& [key, action] : kKeyActions) {
            if (press.shortcut == 0 && press.code == key) perform({action});
        }
    }
}

// Whatever goes wrong, the open world stays.
void Viewer::perform(const Request& request) {
    try {
        carry_out(request);
    } catch (const std::exception& error) {
        notice_.show_error(error);
    }
}

void Viewer::carry_out(const Request& request) {
    switch (request.action) {
        case Action::ask_for_world:
        case Action::ask_for_pack:
        case Action::ask_for_base:
        case Action::ask_to_convert:
        case Action::ask_to_export:
        case Action::ask_for_picture:
        case Action::ask_for_material_list: return ask_for_file(request.action);

        case Action::open: return open(request.text);
        case Action::clear_recent: return recent_.clear();
        case Action::screenshot: wants_screenshot_ = true; return;
        case Action::quit: return window_->ask_to_close();
        case Action::next_theme: return themes_->next();
        case Action::choose_theme: return themes_->choose(request.number);
        case Action::toggle_base: return toggle_base(request.text);
        case Action::remember_bases: return preferences_.remember_bases(themes_->bases());

        case Action::frame: return editor_->frame();
        case Action::capture_mouse:
            dialog_ = Dialog::none;
            panel_took_mouse_ = false;
            return window_->capture_mouse(true);
        case Action::walk: return editor_->toggle_walking(notice_);
        case Action::go_to: notice_.dismiss_error(); return editor_->go_to(request.text);
        case Action::enter_dimension:
            if (request.text != editor_->input().file.dimension)
                open(editor_->input().save_facts.underlay.minecraft_save, request.text);
            return;

        case Action::peel: return editor_->peel();
        case Action::unpeel: return editor_->layers().move_top(1);
        case Action::one_layer: return editor_->layers().toggle_alone();
        case Action::all_layers: return editor_->layers().show_all();

        case Action::materials: return toggle_side_panel(SidePanel::materials);
        case Action::settings: return toggle_side_panel(SidePanel::settings);
        case Action::atlas: return toggle_side_panel(SidePanel::atlas);
        case Action::help: return show_dialog(dialog_ == Dialog::help ? Dialog::none : Dialog::help);
        case Action::blocks: return show_dialog(Dialog::blocks);
        case Action::figures: shows_figures_ = !shows_figures_; return;
        case Action::wireframe: draw_.wireframe = !draw_.wireframe; return;
        case Action::full_screen: return window_->toggle_full_screen();
        case Action::escape: return escape();
    }
}

void Viewer::escape() {
    panel_took_mouse_ = false;
    if (window_->has_mouse() || dialog_ != Dialog::none) {
        // From the block list, back to building.
        window_->capture_mouse(std::exchange(dialog_, Dialog::none) == Dialog::blocks);
        return;
    }
    side_panel_ = SidePanel::none;
    notice_.dismiss_error();
}

void Viewer::toggle_side_panel(SidePanel panel) {
    const bool opens = visible_side_panel() != panel;
    side_panel_ = opens ? panel : SidePanel::none;
    if (opens) dialog_ = Dialog::none;
    // The atlas follows the crosshair, and needs no pointer.
    if (panel == SidePanel::atlas) return;
    if (opens) panel_took_mouse_ |= window_->has_mouse();
    window_->capture_mouse(!opens && std::exchange(panel_took_mouse_, false));
}

void Viewer::show_dialog(Dialog dialog) {
    dialog_ = dialog;
    if (dialog == Dialog::blocks || dialog == Dialog::files) window_->capture_mouse(false);
    if (dialog == Dialog::blocks) editor_->block_list().clear_search();
}

// The game goes under all the others, and any other base on top.
void Viewer::toggle_base(const std::filesystem::path& base) {
    std::vector<std::filesystem::path> bases = themes_->bases();
    if (std::erase(bases, base) == 0) bases.insert(base == "game" ? bases.end() : bases.begin(), base);
    themes_->set_bases(bases);
    preferences_.remember_bases(bases);
}

std::set<Action> Viewer::ticked_actions() const {
    std::set<Action> ticked;
    const auto tick = [&](Action action, bool is_on) {
        if (is_on) ticked.insert(action);
    };
    tick(Action::remember_bases, preferences_.remembers(themes_->bases()));
    tick(Action::walk, editor_->is_walking());
    tick(Action::one_layer, editor_->layers().is_alone());
    tick(Action::all_layers, editor_->layers().shown().is_all());
    tick(Action::materials, visible_side_panel() == SidePanel::materials);
    tick(Action::settings, visible_side_panel() == SidePanel::settings);
    tick(Action::atlas, visible_side_panel() == SidePanel::atlas);
    tick(Action::help, dialog_ == Dialog::help);
    tick(Action::figures, shows_figures_);
    tick(Action::wireframe, draw_.wireframe);
    return ticked;
}

}  // namespace voxatlas::app
