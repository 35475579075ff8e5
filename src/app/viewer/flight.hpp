#pragma once

#include "app/viewer/window.hpp"
#include "voxatlas/scene/camera.hpp"

namespace voxatlas::app {

/// Turns keys and the mouse into the motion of a camera. The path is the same at any frame rate.
class Flight {
public:
    /// `speed` is in blocks a second.
    explicit Flight(double speed) : speed_(speed) {}

    void steer(Camera& camera, const Input& input);

private:
    void choose_pace(const Input& input);

    double speed_;
    glm::dvec3 velocity_{0};
    bool fast_ = false;       // Tab switches it.
    bool sprinting_ = false;  // From a double W until W is let go.
    double since_forward_ = 1e9;
};

}  // namespace voxatlas::app
