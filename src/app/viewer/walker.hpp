#pragma once

#include "app/viewer/flight.hpp"
#include "voxatlas/world/ray.hpp"

namespace voxatlas::app {

/// Moves a camera on foot, in fixed ticks, so the path is the same at any frame rate.
class Walker {
public:
    static constexpr double kEyeHeight = 1.62;

    /// One that starts inside blocks climbs out on top of them.
    explicit Walker(glm::dvec3 eye);

    /// Stands still while the ground near it is not loaded. Returns false once it has fallen off the
    /// world, with the camera back where it last stood.
    [[nodiscard]] bool steer(Camera& camera, World& world, const Input& input);

    [[nodiscard]] Cuboid body() const;

private:
    void tick(World& world, glm::dvec3 direction);
    void accelerate(const World& world, glm::dvec3 direction);
    [[nodiscard]] glm::dvec3 eye() const;

    glm::dvec3 feet_;
    glm::dvec3 velocity_{0};
    double eye_lag_ = 0;  // The eye follows the feet up a step smoothly.
    glm::dvec3 eye_before_tick_;
    glm::dvec3 last_grounded_eye_;
    bool grounded_ = false;
    bool against_wall_ = false;
    double unspent_seconds_ = 0;
    SprintKeys sprint_keys_;
};

}  // namespace voxatlas::app
