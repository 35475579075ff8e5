#include "voxatlas/scene/first_view.hpp"

#include "voxatlas/scene/frustum.hpp"

namespace voxatlas {

Camera posed(Camera camera, const Pose& pose) {
    camera.position = pose.position;
    camera.yaw = pose.yaw;
    camera.pitch = pose.pitch;
    return camera;
}

Camera overview_of(const Box& box, double aspect, const Camera& camera) {
    Camera framed = framing(posed(camera, {.yaw = kOverviewYaw, .pitch = kOverviewPitch}), box, aspect);
    framed.ortho_height = camera.ortho_height;
    return framed;
}

Camera first_camera(const World& world, double aspect, const Camera& camera) {
    if (const std::optional<Pose> pose = world.source().first_view()) return posed(camera, *pose);
    return overview_of(world.bounds().value_or(Box()), aspect, camera);
}

}  // namespace voxatlas
