#pragma once

#include <memory>
#include <vector>

#include "app/subject.hpp"
#include "app/viewer/flight.hpp"
#include "app/viewer/panels.hpp"
#include "app/viewer/window.hpp"

namespace voxatlas::app {

/// A world in a window.
class Viewer {
public:
    /// Reads every file before it opens the window, so that bad input is an error and not a flash.
    explicit Viewer(const Options& options);

    /// Returns when the user quits.
    void run();

    [[nodiscard]] ViewerStats stats() const;

private:
    void handle(const Input& input);
    void wear_next_theme();
    void save_screenshot();
    void draw_panels();

    Subject subject_;
    std::vector<std::shared_ptr<const Theme>> themes_;
    std::size_t theme_index_ = 0;
    Shot shot_;
    Flight flight_;
    Window window_;
    gl::Renderer renderer_;
    Scene scene_;
    Notice notice_;
    bool shows_help_ = false, shows_figures_ = false, wants_screenshot_ = false;
    std::uint64_t frames_ = 0;
};

}  // namespace voxatlas::app
