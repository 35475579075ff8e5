#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <optional>

#include "boundary.hpp"
#include "voxatlas/gl/headless.hpp"

using namespace voxatlas;
using namespace voxatlas::c;

struct voxatlas_view {
    voxatlas_view(gl::GetProcAddress get_proc_address, const VoxelWorld& shown, const TexturePack& pack,
                  const gl::WorldViewOptions& options)
        : world(shown), context(get_proc_address), view(context, world, pack, options) {}

    VoxelWorld world;
    gl::Context context;
    gl::WorldView view;
};

namespace {

TexturePack pack_for(const VoxelWorld& world, const voxatlas_pack* given) {
    const std::optional<TexturePack> pack = given != nullptr ? given->pack : world.own_pack();
    return pack ? *pack : TexturePack::builtin();
}

gl::WorldViewOptions view_options_of(const voxatlas_view_options* given) {
    if (given == nullptr) return {};
    const auto unless_negative = [](double value) { return value < 0 ? std::nullopt : std::optional(value); };
    return {.distance = unless_negative(given->distance),
            .lod_pixels = unless_negative(given->lod_pixels),
            .threads = given->threads,
            .still = given->still,
            .workers = given->threads >= 0};
}

gl::FrameOptions frame_options_of(const voxatlas_frame& given) {
    gl::FrameOptions frame{.size = {given.width, given.height},
                           .time_of_day = given.time_of_day,
                           .seconds = given.seconds,
                           .brightness = given.brightness,
                           .wait = given.wait,
                           .lowest_layer = given.lowest_layer,
                           .highest_layer = given.highest_layer};
    if (given.shadows >= 0) frame.shadows = given.shadows > 0;
    const auto [r, g, b, a] = given.background;
    if (given.has_background) frame.background = Rgba{r, g, b, a};
    return frame;
}

}  // namespace

voxatlas_frame voxatlas_default_frame() {
    const gl::FrameOptions frame;
    return {.width = frame.size.x,
            .height = frame.size.y,
            .time_of_day = frame.time_of_day,
            .seconds = frame.seconds,
            .brightness = frame.brightness,
            .wait = frame.wait,
            .shadows = -1,
            .lowest_layer = INT32_MIN,
            .highest_layer = INT32_MAX};
}

voxatlas_status voxatlas_render(const voxatlas_world* world, const voxatlas_pack* pack,
                                const voxatlas_camera* camera, const voxatlas_view_options* options,
                                const voxatlas_frame* frame, voxatlas_image** image) {
    return guarded([&] {
        required(world, "world");
        required(image, "image");
        gl::RenderOptions chosen{.view = view_options_of(options)};
        if (camera != nullptr) chosen.camera = from_c(*camera);
        if (frame != nullptr) chosen.frame = frame_options_of(*frame);
        *image = new voxatlas_image{gl::render(world->world, pack_for(world->world, pack), chosen)};
    });
}

voxatlas_status voxatlas_view_create(voxatlas_get_proc_address get_proc_address, const voxatlas_world* world,
                                     const voxatlas_pack* pack, const voxatlas_view_options* options,
                                     voxatlas_view** view) {
    return guarded([&] {
        required(get_proc_address, "get_proc_address");
        required(world, "world");
        required(view, "view");
        *view = new voxatlas_view(get_proc_address, world->world, pack_for(world->world, pack),
                                  view_options_of(options));
    });
}

voxatlas_status voxatlas_view_draw(voxatlas_view* view, const voxatlas_camera* camera,
                                   const voxatlas_frame* frame) {
    return guarded([&] {
        required(view, "view")
            ->view.draw(from_c(*required(camera, "camera")), frame_options_of(*required(frame, "frame")));
    });
}

voxatlas_status voxatlas_view_update(voxatlas_view* view, const voxatlas_camera* camera,
                                     const voxatlas_frame* frame, size_t* missing) {
    return guarded([&] {
        required(missing, "missing");
        *missing = required(view, "view")
                       ->view.update(from_c(*required(camera, "camera")),
                                     frame_options_of(*required(frame, "frame")));
    });
}

voxatlas_status voxatlas_view_draw_image(voxatlas_view* view, const voxatlas_camera* camera,
                                         const voxatlas_frame* frame, voxatlas_image** image) {
    return guarded([&] {
        required(image, "image");
        *image = new voxatlas_image{required(view, "view")
                                        ->view.draw_image(from_c(*required(camera, "camera")),
                                                          frame_options_of(*required(frame, "frame")))};
    });
}

voxatlas_status voxatlas_view_last_draw(const voxatlas_view* view, float* view_projection,
                                        bool* is_complete) {
    return guarded([&] {
        required(view_projection, "view_projection");
        *required(is_complete, "is_complete") = required(view, "view")->view.is_complete();
        const glm::mat4 matrix = view->view.view_projection();
        std::copy_n(glm::value_ptr(matrix), sizeof matrix / sizeof(float), view_projection);
    });
}

voxatlas_status voxatlas_view_set_pack(voxatlas_view* view, const voxatlas_pack* pack) {
    return guarded([&] {
        required(view, "view");
        view->view.set_pack(pack_for(view->world, pack));
    });
}

void voxatlas_view_free(voxatlas_view* view) { delete view; }
