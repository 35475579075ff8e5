#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "app/output_guard.hpp"
#include "app/viewer/action.hpp"
#include "app/viewer/adaptive_detail.hpp"
#include "app/viewer/jobs.hpp"
#include "app/viewer/panels/file_browser.hpp"
#include "app/viewer/panels/materials_panel.hpp"
#include "app/viewer/panels/menu_bar.hpp"
#include "app/viewer/panels/overlays.hpp"
#include "app/viewer/recent_files.hpp"
#include "app/viewer/startup.hpp"
#include "voxatlas/gl/world_renderer.hpp"

namespace voxatlas::app {

/// The window, and what outlasts each world in it: the settings, themes, renderer, panels and jobs.
/// Keys, menus and buttons all become a Request, which perform() carries out.
class Viewer {
public:
    /// @throws Error as start_viewer() does.
    explicit Viewer(const ViewerOptions& options);

    /// Returns when the user quits.
    void run();
    /// Saves what is left. @throws Error if edits of this or an earlier world were lost.
    void close();

    [[nodiscard]] ViewerStats stats() const;

private:
    enum class SidePanel { none, materials, settings, atlas };
    enum class Dialog { none, blocks, help, files };

    /// What the material list was last counted for.
    struct Counted {
        Box area;
        std::uint64_t edits = 0;
    };

    Viewer(const ViewerOptions& options, ViewerStart start);

    // viewer.cpp: the frame, and the world in it.
    [[nodiscard]] gl::WorldRendererOptions options_for_renderer() const;
    [[nodiscard]] bool has_news();
    [[nodiscard]] std::string trouble() const;
    void play(Input input);
    void apply_current_theme();
    void apply_settings(double seconds);
    void draw_world();
    void draw_world_at(glm::ivec2 size);

    // viewer_actions.cpp: what keys, menus and buttons do.
    void handle(const Input& input);
    void perform(const Request& request);
    void carry_out(const Request& request);
    void escape();
    void toggle_side_panel(SidePanel panel);
    void show_dialog(Dialog dialog);
    void toggle_base(const std::filesystem::path& base);
    [[nodiscard]] std::set<Action> ticked_actions() const;

    // viewer_files.cpp: opening and writing, mostly as jobs.
    void ask_for_file(Action purpose);
    void use_file(Action purpose, const FileAnswer& answer);
    void open(const std::filesystem::path& path, const std::string& dimension = "");
    void enter_world(std::shared_ptr<WorldEditor> editor);
    [[nodiscard]] OutputGuard guard_of_open_files() const;
    void export_world(Action purpose, const std::filesystem::path& output);
    void save_picture(const std::filesystem::path& output, int scale);
    void save_screenshot();
    void count_materials();

    // viewer_panels.cpp: all that is drawn over the world.
    void lay_out();
    void draw_panels();
    void draw_aim();
    void draw_side_panel();
    void draw_dialog();
    void draw_status();
    [[nodiscard]] SidePanel visible_side_panel() const;
    [[nodiscard]] std::optional<JobStatus> work_in_progress() const;
    [[nodiscard]] IconArt icon_art() const { return {renderer_.theme(), renderer_.atlas_texture()}; }

    Preferences preferences_;
    RecentFiles recent_{recent_files_path()};
    ViewerOptions options_;  // For the next world that is opened.
    std::unique_ptr<ThemeList> themes_;
    std::shared_ptr<const Theme> offered_theme_;
    std::shared_ptr<WorldEditor> editor_;

    std::unique_ptr<Window> window_;
    gl::WorldRenderer renderer_;
    AdaptiveDetail detail_{*window_};
    gl::DrawOptions draw_;
    const SettingKey& shadows_key_ = shadows_key(window_->context());

    PanelLayout layout_;
    MenuBar menu_bar_;
    Notice notice_;
    SidePanel side_panel_ = SidePanel::none;
    Dialog dialog_ = Dialog::none;
    bool panel_took_mouse_ = false;  // Closing it captures the mouse again.
    bool shows_figures_ = false;
    std::optional<RayHit> aimed_;  // Under the pointer or the crosshair.
    MaterialsPanel materials_;
    std::optional<Counted> counted_;
    std::optional<FileBrowser> browser_;
    Action browser_purpose_ = Action::ask_for_world;
    std::filesystem::path last_folder_;

    std::string lost_edits_;                 // Why some of an earlier world could not be saved.
    std::optional<double> loading_for_ = 0;  // Seconds, until the first view of a world is complete.
    bool wants_screenshot_ = false;
    std::uint64_t frames_ = 0;
    std::uint64_t edits_of_closed_worlds_ = 0;

    // Calls of open() are numbered.
    std::uint64_t last_opened_ = 0;
    std::uint64_t last_entered_ = 0;
    Jobs::Id counting_ = 0;
    Jobs jobs_;
};

}  // namespace voxatlas::app
