#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <vector>

namespace voxatlas::app {

/// What the free mouse did to the world in one frame. Lengths are in the window's units.
struct Gestures {
    glm::dvec2 left_drag{0};
    glm::dvec2 other_drag{0};  ///< With the middle or the right button.
    bool clicked = false;
    std::optional<glm::dvec2> hover;  ///< Where it rests, unless that is on a panel.
};

/// Tells clicks from drags, and leaves those that start on a panel to that panel.
class Pointer {
public:
    void press(bool is_left);
    void release(bool is_left);
    void move_to(glm::dvec2 position);
    /// It has left the window, or is captured.
    void forget();

    /// Those since the last call. `on_panel` is whether the panels want the mouse now.
    [[nodiscard]] Gestures take(bool on_panel);

private:
    struct Stroke {
        bool is_left = true;
        glm::dvec2 movement{0};  // That has not been taken yet.
        bool is_drag = false;
        bool is_over = false;
        std::optional<bool> started_on_panel;
    };

    std::optional<glm::dvec2> position_;
    std::vector<Stroke> strokes_;  // From a press to its release. Only the last can be under way.
};

}  // namespace voxatlas::app
