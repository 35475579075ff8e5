#include <fmt/format.h>

#include <memory>

#include "app/cli/progress_bar.hpp"
#include "app/cli/shared_options.hpp"
#include "app/commands/commands.hpp"
#include "app/creatures.hpp"
#include "app/headless.hpp"
#include "app/output_guard.hpp"
#include "app/view_setup.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/gl/offscreen.hpp"

namespace voxatlas::app {
namespace {

struct RenderOptions {
    WorldOptions world;
    ViewOptions view;
    std::filesystem::path output;
};

Report render(const RenderOptions& options) {
    constexpr int kSamples = 4;
    require_extension(options.output, {".png"});
    OutputGuard guard;
    guard.add_inputs(options.world);
    guard.add_inputs(options.view);
    guard.check(options.output);

    const InputWorld input = open_input_world(options.world, needs_of(options.view));
    const std::shared_ptr<const Theme> theme = first_theme(input, options.world);
    guard.add_inputs(*theme);
    guard.check(options.output);
    const Camera camera = starting_camera(input, options.world, options.view);
    const gl::DrawOptions draw = draw_options(options.world, options.view);
    Creatures creatures(input, options.view);

    const Headless headless;
    const gl::Offscreen target(headless.context(), draw.size, options.view.msaa.value_or(kSamples));
    gl::WorldRendererOptions still = renderer_options(input, options.world, options.view);
    still.moving = false;
    gl::WorldRenderer renderer(headless.context(), input.world, theme, still);
    renderer.settle(camera, draw.size, ProgressBar("Meshing").callback());
    renderer.draw(camera, draw, creatures.around(*input.world, camera.position, 0));
    write_png(options.output, target.read());

    return {{{"output", options.output.string()},
             {"size", {draw.size.x, draw.size.y}},
             {"camera", {camera.position.x, camera.position.y, camera.position.z, camera.yaw, camera.pitch}},
             {"layout", theme->layout},
             {"quads", renderer.render_stats().quads_drawn},
             {"renderer", headless.context().renderer_name()}},
            fmt::format("Wrote {}: {} in {} ({})\n", options.output.string(), input.name, theme->name,
                        theme->layout)};
}

}  // namespace

void add_render_command(Command& program) {
    Command command = program.add("render", "Draw one picture; needs no display",
                                  "render --seed 7 --time 17 -o evening.png");
    RenderOptions& options = command.runs(render);
    command.output("OUT.png", "The picture", options.output).required();
    add_world_options(command, options.world);
    add_view_options(command, options.view);
}

}  // namespace voxatlas::app
