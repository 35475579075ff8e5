#pragma once

#include <array>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "app/viewer/action.hpp"
#include "app/viewer/panels/panel_layout.hpp"
#include "app/viewer/recent_files.hpp"
#include "app/viewer/theme_list.hpp"

namespace voxatlas::app {

/// What the menus list and tick.
struct MenuContent {
    const RecentFiles& recent;
    const ThemeList& themes;
    std::set<Action> ticked;
    std::string world_name;
    bool streams = false;  ///< Such a world has a go-to field.
    std::span<const std::string> dimensions;
    std::string dimension;
};

class MenuBar {
public:
    /// Returns what the user chose in this frame.
    [[nodiscard]] std::optional<Request> draw(const Area& bar, const MenuContent& content);

private:
    void item(const std::string& label, const Request& request, const std::string& key = "",
              bool enabled = true, bool ticked = false);
    void toggle(const std::string& label, Action action, const std::string& key, const MenuContent& content);
    void draw_file_menu(const MenuContent& content);
    void draw_look_menu(const MenuContent& content);
    void draw_view_menu(const MenuContent& content);
    void draw_panel_button(const char* label, Action action, const MenuContent& content);
    void draw_travel(Area room, const MenuContent& content);

    std::optional<Request> chosen_;
    std::array<char, 64> place_{};
};

}  // namespace voxatlas::app
