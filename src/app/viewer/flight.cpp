#include "app/viewer/flight.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

#include "voxatlas/core/limits.hpp"

namespace voxatlas::app {
namespace {

constexpr double kDegreesPerUnit = 0.12;
constexpr double kResponsiveness = 12;  // Per second.
constexpr double kFastFactor = 5;
constexpr double kDoubleTapSeconds = 0.3;
constexpr double kLongestStep = 0.5;  // A stall should not fling the camera.

}  // namespace

void SprintKeys::update(const Input& input) {
    since_forward_ += input.seconds;
    if (!input.held.contains(GLFW_KEY_W)) sprinting_ = false;
    for (const Input::Press& press : input.keys) {
        if (press.code == GLFW_KEY_TAB && press.modifiers == 0) fast_ = !fast_;
        if (press.code == GLFW_KEY_W) sprinting_ = std::exchange(since_forward_, 0) < kDoubleTapSeconds;
    }
}

void look_around(Camera& camera, glm::dvec2 movement) {
    if (movement == glm::dvec2(0)) return;
    camera.yaw = glm::mod(camera.yaw + movement.x * kDegreesPerUnit, 360.0);
    camera.pitch = std::clamp(camera.pitch - movement.y * kDegreesPerUnit, -90.0, 90.0);
}

glm::dvec3 movement_direction(const Camera& camera, const Input& input) {
    const auto held = [&](int key) { return input.held.contains(key) ? 1.0 : 0.0; };
    const glm::dvec3 up(0, 1, 0);
    const glm::dvec3 right = camera.right();
    const glm::dvec3 ahead = glm::cross(up, right);
    return ahead * (held(GLFW_KEY_W) - held(GLFW_KEY_S)) + right * (held(GLFW_KEY_D) - held(GLFW_KEY_A)) +
           up * (held(GLFW_KEY_SPACE) - std::max(held(GLFW_KEY_LEFT_SHIFT), held(GLFW_KEY_RIGHT_SHIFT)));
}

void Flight::steer(Camera& camera, const Input& input) {
    sprint_keys_.update(input);
    look_around(camera, input.look);
    glm::dvec3 wanted = movement_direction(camera, input);
    if (wanted != glm::dvec3(0))
        wanted = glm::normalize(wanted) * speed_ * (sprint_keys_.fast() ? kFastFactor : 1);

    // Velocity approaches the wanted one exponentially; this is its exact integral over the frame.
    const double seconds = std::min(input.seconds, kLongestStep);
    const double decay = std::exp(-kResponsiveness * seconds);
    const glm::dvec3 step = wanted * seconds + (velocity_ - wanted) * (1 - decay) / kResponsiveness;
    velocity_ = wanted + (velocity_ - wanted) * decay;
    camera.position =
        glm::clamp(camera.position + step, -1.0 * limits::kCoordinate, 1.0 * limits::kCoordinate);
    // Without perspective, moving closer would change nothing, so it zooms.
    const glm::dvec3 ahead = glm::cross(glm::dvec3(0, 1, 0), camera.right());
    if (camera.ortho_height) *camera.ortho_height *= std::exp(-glm::dot(step, ahead) / (2 * speed_));
}

}  // namespace voxatlas::app
