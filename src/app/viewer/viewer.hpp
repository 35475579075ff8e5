#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/creatures.hpp"
#include "app/input_world.hpp"
#include "app/viewer/autosaver.hpp"
#include "app/viewer/builder.hpp"
#include "app/viewer/building_panels.hpp"
#include "app/viewer/flight.hpp"
#include "app/viewer/panels.hpp"
#include "app/viewer/settings.hpp"
#include "app/viewer/theme_list.hpp"
#include "app/viewer/walker.hpp"
#include "app/viewer/window.hpp"

namespace voxatlas::app {

/// A world in a window.
class Viewer {
public:
    /// Reads every file before it opens the window, so that bad input is an error and not a flash.
    explicit Viewer(const Options& options);

    /// Returns when the user quits.
    void run();

    /// Opens a world, or an atlas or pack, as when it is dropped on the window.
    void open(const std::filesystem::path& path);

    [[nodiscard]] ViewerStats stats() const;

private:
    /// The panel that has the mouse.
    enum class Menu { none, blocks, settings };

    [[nodiscard]] bool has_news();
    [[nodiscard]] std::string trouble() const;
    void handle(const Input& input);
    void handle_key(int key);
    void show_menu(Menu menu);
    void toggle_walking();
    void move(Input input);
    void build(const Input& input);
    void edit(glm::ivec3 position, BlockId block);
    void follow_settings(double seconds);
    void draw_world();
    void draw_menu();
    void wear_current_theme();
    void enter_opened_world();
    void save_screenshot();
    void draw_panels();

    Preferences preferences_;
    Options options_;
    Subject subject_;
    ThemeList themes_;
    std::shared_ptr<const Theme> offered_theme_, worn_theme_;  // They differ if the driver refused one.
    std::future<Subject> opening_;
    Creatures creatures_;
    Shot shot_;
    Flight flight_;
    std::optional<Walker> walker_;  // Nothing in flight.
    Builder builder_;
    BlockList block_list_;
    std::unique_ptr<Autosaver> autosaver_;
    Window window_;
    gl::Renderer renderer_;
    std::unique_ptr<Scene> scene_;
    Notice notice_;
    std::string shown_trouble_;
    Menu menu_ = Menu::none;
    bool shows_help_ = false, shows_figures_ = false, shows_atlas_ = false, wants_screenshot_ = false;
    std::uint64_t frames_ = 0, edits_ = 0;
};

}  // namespace voxatlas::app
