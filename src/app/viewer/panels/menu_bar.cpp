#include "app/viewer/panels/menu_bar.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "app/viewer/panels/widgets.hpp"
#include "app/viewer/window.hpp"
#include "voxatlas/world/material_list.hpp"

namespace voxatlas::app {
namespace {

// ImGui hides what follows "##" in a label, and tells items apart by it.
std::string menu_label(const std::string& name, const std::string& id) {
    std::string shown = shortened(name, ems(16));
    for (auto pair = shown.find("##"); pair != std::string::npos; pair = shown.find("##"))
        shown.insert(pair + 1, " ");
    return shown + " ##" + id;
}

std::string last_name_in(const std::filesystem::path& path) {
    return (path.has_filename() ? path : path.parent_path()).filename().string();
}

}  // namespace

void MenuBar::item(const std::string& label, const Request& request, const std::string& key, bool enabled,
                   bool ticked) {
    if (ImGui::MenuItem(label.c_str(), key.c_str(), ticked, enabled)) chosen_ = request;
}

void MenuBar::toggle(const std::string& label, Action action, const std::string& key,
                     const MenuContent& content) {
    item(label, {action}, key, true, content.ticked.contains(action));
}

void MenuBar::draw_file_menu(const MenuContent& content) {
    item("Open…", {Action::ask_for_world}, "Ctrl+O");
    if (ImGui::BeginMenu("Recent", !content.recent.paths().empty())) {
        for (const std::filesystem::path& path : content.recent.paths()) {
            item(menu_label(last_name_in(path), path.string()), {Action::open, path.string()},
                 shortened(last_name_in(path.parent_path()), ems(8)));
        }
        ImGui::Separator();
        item("Clear the list", {Action::clear_recent});
        ImGui::EndMenu();
    }
    ImGui::Separator();
    item("Convert to another format…", {Action::ask_to_convert});
    item("Export a model…", {Action::ask_to_export});
    item("Save a picture…", {Action::ask_for_picture});
    ImGui::Separator();
    item("Quit", {Action::quit}, "Ctrl+Q");
}

void MenuBar::draw_look_menu(const MenuContent& content) {
    const ThemeList& themes = content.themes;
    for (const ThemeList::Choice& theme : themes.choices()) {
        item(menu_label(last_name_in(theme.name), std::to_string(theme.number)),
             {.action = Action::choose_theme, .number = theme.number}, "", true, theme.is_current);
    }
    item("Choose a pack or an atlas…", {Action::ask_for_pack});
    ImGui::Separator();
    ImGui::TextDisabled(themes.bases().empty() ? "No base beneath the pack" : "Beneath the pack");
    for (const std::filesystem::path& base : themes.bases()) {
        if (base != "game")
            item(menu_label(last_name_in(base), base.string()), {Action::toggle_base, base.string()}, "",
                 true, true);
    }
    const auto is_base = [&](const std::filesystem::path& path) {
        return std::ranges::count(themes.bases(), path) > 0;
    };
    item("The installed Minecraft", {Action::toggle_base, "game"}, "", true, is_base("game"));
    item("Use this pack as a base", {Action::toggle_base, themes.source().string()}, "",
         !themes.source().empty() && !is_base(themes.source()));
    item("Choose a base…", {Action::ask_for_base});
    if (!content.ticked.contains(Action::remember_bases))
        item("Remember these bases", {Action::remember_bases});
}

void MenuBar::draw_view_menu(const MenuContent& content) {
    item(content.streams ? "Back to the start" : "Frame the build", {Action::frame}, "Home");
    item("Fly and build", {Action::capture_mouse}, "Click");
    toggle("Walk", Action::walk, Window::key_label(GLFW_KEY_F), content);
    item("Choose a block…", {Action::blocks}, Window::key_label(GLFW_KEY_E));
    ImGui::Separator();
    item("Peel a layer", {Action::peel}, "Page Down");
    item("Put a layer back", {Action::unpeel}, "Page Up");
    toggle("Only one layer", Action::one_layer, "", content);
    toggle("All layers", Action::all_layers, "", content);
    ImGui::Separator();
    toggle("Statistics", Action::figures, "F3", content);
    toggle("Wireframe", Action::wireframe, "F4", content);
    toggle("Atlas", Action::atlas, "F5", content);
    item("Full screen", {Action::full_screen}, "F11");
}

void MenuBar::draw_panel_button(const char* label, Action action, const MenuContent& content) {
    ImGui::PushStyleColor(ImGuiCol_Text, content.ticked.contains(action) ? kAccent : kTextColour);
    item(label, {action});
    ImGui::PopStyleColor();
}

// From the right: the go-to field, the dimensions, and the world's name in what is left.
void MenuBar::draw_travel(Area room, const MenuContent& content) {
    const auto place_next = [&](float width) {
        ImGui::SetCursorScreenPos(
            to_imgui(room.cut_right(width).middle({width, ImGui::GetFrameHeight()}).low));
        ImGui::SetNextItemWidth(width);
        room.cut_right(ems(0.375F));
    };
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ems(0.5F), ems(0.1875F)});
    if (content.streams && room.size().x > ems(11)) {
        place_next(ems(2.25F));
        bool goes = ImGui::Button("Go", {ems(2.25F), 0});
        place_next(ems(8));
        goes |= ImGui::InputTextWithHint(
            "##place", "x, z  or  x, y, z", place_.data(), place_.size(),
            ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
        if (goes) chosen_ = Request{Action::go_to, place_.data()};
    }
    if (content.dimensions.size() > 1 && room.size().x > ems(7.5F)) {
        place_next(ems(7.5F));
        if (ImGui::BeginCombo("##dimension", display_name(content.dimension).c_str())) {
            for (const std::string& name : content.dimensions) {
                item(menu_label(display_name(name), name), {Action::enter_dimension, name}, "", true,
                     name == content.dimension);
            }
            ImGui::EndCombo();
        }
    }
    ImGui::PopStyleVar();
    room.cut_right(ems(0.375F));
    draw_label(room, content.world_name, kMutedText, 1);
}

std::optional<Request> MenuBar::draw(const Area& bar, const MenuContent& content) {
    // ImGui makes a menu bar as high as a framed line of text.
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, (bar.size().y - ImGui::GetFontSize()) / 2});
    const Panel panel("menu", bar,
                      {.rounded = false,
                       .colour = kBarColour,
                       .flags = ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoScrollbar |
                                ImGuiWindowFlags_NoScrollWithMouse});
    const bool is_open = ImGui::BeginMenuBar();
    ImGui::PopStyleVar();
    if (!is_open) return std::nullopt;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ems(1), ems(0.625F)});
    using DrawMenu = void (MenuBar::*)(const MenuContent&);
    for (const auto& [name, draw_menu] : {std::pair<const char*, DrawMenu>("File", &MenuBar::draw_file_menu),
                                          {"Look", &MenuBar::draw_look_menu},
                                          {"View", &MenuBar::draw_view_menu}}) {
        if (!ImGui::BeginMenu(name)) continue;
        (this->*draw_menu)(content);
        ImGui::EndMenu();
    }
    draw_panel_button("Materials", Action::materials, content);
    draw_panel_button("Settings", Action::settings, content);
    draw_panel_button("Help", Action::help, content);
    const float used = ImGui::GetCursorScreenPos().x;
    ImGui::EndMenuBar();

    // Drawn over the bar, but not as a part of it, whose items ImGui would put in a row.
    ImGui::PushClipRect(to_imgui(bar.low), to_imgui(bar.high), false);
    draw_travel({{used, bar.low.y}, {bar.high.x - ems(0.375F), bar.high.y}}, content);
    ImGui::PopClipRect();
    ImGui::PopStyleVar();
    return std::exchange(chosen_, std::nullopt);
}

}  // namespace voxatlas::app
