#include "voxatlas/scene/first_view.hpp"

#include <glm/geometric.hpp>
#include <utility>

#include "voxatlas/scene/framing.hpp"

namespace voxatlas {

Camera posed(Camera camera, const Pose& pose) {
    camera.position = pose.position;
    camera.yaw = pose.yaw;
    camera.pitch = pose.pitch;
    return camera;
}

Camera orbit_view(World& world, const Box& box, double aspect, Camera camera) {
    const std::optional<double> ortho_height = std::exchange(camera.ortho_height, std::nullopt);
    camera = BlockFramer(world, box).frame(camera, aspect);
    camera.ortho_height = ortho_height;
    // Parallel rays start in the plane of the eye, which must then lie behind all the blocks.
    if (ortho_height) camera.position -= camera.forward() * glm::length(glm::dvec3(box.size()));
    return camera;
}

Camera orbit_view(World& world, double yaw, double pitch, double aspect, const Camera& camera) {
    return orbit_view(world, world.bounds().value_or(Box()), aspect,
                      posed(camera, {.yaw = yaw, .pitch = pitch}));
}

Camera first_camera(World& world, double aspect, const Camera& camera) {
    if (const std::optional<Pose> pose = world.source().first_view()) return posed(camera, *pose);
    return orbit_view(world, kOverviewYaw, kOverviewPitch, aspect, camera);
}

}  // namespace voxatlas
