#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <optional>

#include "boundary.hpp"
#include "voxatlas/gl/headless.hpp"

using namespace voxatlas;
using namespace voxatlas::c;

struct voxatlas_view {
    voxatlas_view(gl::GetProcAddress get_proc_address, const VoxelWorld& world, const TexturePack& pack,
                  const gl::WorldViewOptions& options)
        : context(get_proc_address), view(context, world, pack, options) {}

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
    return {unless_negative(given->distance), unless_negative(given->lod_pixels), given->threads};
}

gl::FrameOptions frame_options_of(const voxatlas_frame& given) {
    gl::FrameOptions frame{.size = {given.width, given.height},
                           .time_of_day = given.time_of_day,
                           .seconds = given.seconds,
                           .brightness = given.brightness,
                           .wait = given.wait};
    if (given.shadows >= 0) frame.shadows = given.shadows > 0;
    const auto [r, g, b, a] = given.background;
    if (given.has_background) frame.background = Rgba{r, g, b, a};
    return frame;
}

}  // namespace

voxatlas_frame voxatlas_default_frame() {
    const gl::FrameOptions frame;
    return {frame.size.x, frame.size.y, frame.time_of_day, frame.seconds, frame.brightness, frame.wait, -1};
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
    return guarded([&] { required(view, "view")->view.set_pack(required(pack, "pack")->pack); });
}

void voxatlas_view_free(voxatlas_view* view) { delete view; }
