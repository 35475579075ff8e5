#pragma once

#include "app/viewer/window.hpp"
#include "voxatlas/scene/camera.hpp"

namespace voxatlas::app {

/// Turns a camera by a movement of the mouse.
void look_around(Camera& camera, glm::dvec2 movement);

/// Where the movement keys point: level with the ground whatever the pitch, with y from Space and Shift.
[[nodiscard]] glm::dvec3 movement_direction(const Camera& camera, const Input& input);

/// Tracks the keys that ask for more speed: Tab, and a double tap of W.
class SprintKeys {
public:
    void update(const Input& input);
    [[nodiscard]] bool fast() const { return fast_ || sprinting_; }

private:
    bool fast_ = false;           // Tab switches it.
    bool sprinting_ = false;      // From a double W until W is let go.
    double since_forward_ = 1e9;  // Seconds since W was last pressed.
};

/// Turns keys and the mouse into the motion of a camera. The path is the same at any frame rate.
class Flight {
public:
    /// `speed` is in blocks a second.
    explicit Flight(double speed) : speed_(speed) {}

    void steer(Camera& camera, const Input& input);

private:
    double speed_;
    glm::dvec3 velocity_{0};
    SprintKeys sprint_keys_;
};

}  // namespace voxatlas::app
