#pragma once

#include <future>
#include <memory>
#include <vector>

#include "app/creatures.hpp"
#include "app/subject.hpp"
#include "app/viewer/flight.hpp"
#include "app/viewer/panels.hpp"
#include "app/viewer/wardrobe.hpp"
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
    void handle(const Input& input);
    void wear_current_theme();
    void enter_opened_world();
    void save_screenshot();
    void draw_panels();

    Options options_;
    Subject subject_;
    Wardrobe wardrobe_;
    std::shared_ptr<const Theme> offered_theme_, worn_theme_;  // They differ if the driver refused one.
    std::future<Subject> opening_;
    Creatures creatures_;
    Shot shot_;
    Flight flight_;
    Window window_;
    gl::Renderer renderer_;
    std::unique_ptr<Scene> scene_;
    Notice notice_;
    bool shows_help_ = false, shows_figures_ = false, shows_atlas_ = false, wants_screenshot_ = false;
    std::uint64_t frames_ = 0;
};

}  // namespace voxatlas::app
