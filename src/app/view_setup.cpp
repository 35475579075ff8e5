#include "app/view_setup.hpp"

#include "app/cli/progress_bar.hpp"
#include "app/cli/report.hpp"
#include "voxatlas/scene/first_view.hpp"
#include "voxatlas/scene/framing.hpp"

namespace voxatlas::app {

WorldNeeds needs_of(const ViewOptions& view) {
    const bool frames_all = view.from || view.orbit;
    return {.bounded = frames_all, .follow_player = !frames_all && !view.pose};
}

Box box_round_blocks(const InputWorld& input, const WorldOptions& world) {
    if (input.has_tight_bounds) return input.source().bounds().value();
    return take_census(input.source(), world.threads, ProgressBar("Measuring").callback()).box;
}

Camera starting_camera(const InputWorld& input, const WorldOptions& world, const ViewOptions& view,
                       std::optional<Box> blocks) {
    constexpr double kOrbitFov = 40;  // From so near, the usual field of view would bend a house.
    Camera camera{.fov = view.fov.value_or(view.orbit ? kOrbitFov : Camera().fov),
                  .ortho_height = view.ortho_height};
    const double aspect = static_cast<double>(view.size.x) / view.size.y;
    if (view.pose) return posed(camera, *view.pose);
    if (!input.whole) return first_camera(*input.world, aspect, camera);
    if (!view.from && !view.orbit && input.save_facts.camera) return posed(camera, *input.save_facts.camera);

    const Box box = blocks ? *blocks : box_round_blocks(input, world);
    const Pose overview{.yaw = kOverviewYaw, .pitch = kOverviewPitch};
    if (!view.from)
        return orbit_view(*input.world, box, aspect, posed(camera, view.orbit.value_or(overview)));
    camera.ortho_height = 1;  // Any height makes it orthographic, and framing finds the one that fits.
    camera = framing(posed(camera, *view.from), box, aspect);
    if (view.ortho_height) camera.ortho_height = view.ortho_height;
    return camera;
}

gl::WorldRendererOptions renderer_options(const InputWorld& input, const WorldOptions& world,
                                          const ViewOptions& view) {
    return {.distance = view.distance,
            .lod_pixels = view.lod ? view.lod_pixels : 0.0,
            .whole = input.whole,
            .mesher = world.mesher,
            .light = !view.unlit,
            .threads = world.threads,
            .layers = view.layers,
            .warn = print_warning};
}

gl::DrawOptions draw_options(const WorldOptions& world, const ViewOptions& view) {
    gl::DrawOptions draw{
        .size = view.size, .unlit = view.unlit, .tint = world.tint, .background = view.background};
    if (view.time_of_day) draw.time_of_day = *view.time_of_day;
    if (view.brightness) draw.brightness = static_cast<float>(*view.brightness);
    return draw;
}

}  // namespace voxatlas::app
