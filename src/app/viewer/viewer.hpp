#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>

#include "app/viewer/adaptive_detail.hpp"
#include "app/viewer/startup.hpp"
#include "voxatlas/gl/world_renderer.hpp"

namespace voxatlas::app {

/// The window, and what outlasts each world in it: the settings, themes, renderer and panels.
class Viewer {
public:
    /// @throws Error as start_viewer() does.
    explicit Viewer(const ViewerOptions& options);

    /// Returns when the user quits.
    void run();
    /// Saves what is left. @throws Error if edits of this or an earlier world were lost.
    void close();

    /// Opens a world, or an atlas or pack, as when it is dropped on the window.
    void open(const std::filesystem::path& path);

    [[nodiscard]] ViewerStats stats() const;

private:
    /// The panel that has the mouse.
    enum class Menu { none, blocks, settings };

    Viewer(const ViewerOptions& options, ViewerStart start);

    [[nodiscard]] std::unique_ptr<WorldEditor> make_editor(InputWorld input) const;
    [[nodiscard]] gl::WorldRendererOptions options_for_renderer() const;
    void enter_opened_world();
    void close_earlier(WorldEditor& editor);

    [[nodiscard]] bool has_news();
    [[nodiscard]] std::string trouble() const;
    void handle(const Input& input);
    void handle_key(int key);
    void show_menu(Menu menu);
    void play(Input input);
    void apply_current_theme();
    void apply_settings(double seconds);
    void draw_world();
    void save_screenshot();
    void draw_menu();
    void draw_panels();

    Preferences preferences_;
    ViewerOptions options_;  // For the next world that is opened.
    std::unique_ptr<ThemeList> themes_;
    std::shared_ptr<const Theme> offered_theme_;
    std::unique_ptr<WorldEditor> editor_;
    std::future<InputWorld> opening_;
    std::string opening_caption_;

    std::unique_ptr<Window> window_;
    gl::WorldRenderer renderer_;
    AdaptiveDetail detail_{*window_};
    gl::DrawOptions draw_;

    Notice notice_;
    std::string shown_trouble_;
    std::string lost_edits_;                 // Why some of an earlier world could not be saved.
    std::optional<double> loading_for_ = 0;  // Seconds, until the first view of a world is complete.
    Menu menu_ = Menu::none;
    bool shows_help_ = false;
    bool shows_figures_ = false;
    bool shows_atlas_ = false;
    bool wants_screenshot_ = false;
    std::uint64_t frames_ = 0;
    std::uint64_t edits_of_closed_worlds_ = 0;
};

}  // namespace voxatlas::app
