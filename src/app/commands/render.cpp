#include <fmt/format.h>

#include <memory>

#include "app/cli/option_values.hpp"
#include "app/commands/commands.hpp"
#include "app/creatures.hpp"
#include "app/headless.hpp"
#include "app/input_world.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/gl/offscreen.hpp"

namespace voxatlas::app {

Report render(const Options& options) {
    require_extension(options.output, {".png"});
    const Subject subject = open_subject(options, Extent::any);
    const auto theme = std::make_shared<const Theme>(first_theme(subject, options));
    Shot shot = compose_shot(subject, options);

    Creatures creatures(subject, options);

    const Headless headless;
    const gl::Offscreen target(headless.context(), shot.draw.size, options.msaa.value_or(4));
    gl::Renderer renderer(headless.context());
    renderer.set_theme(theme);
    Scene scene(std::make_shared<World>(subject.file.source), shot.scene);
    scene.settle(shot.camera.position, [&](const ColumnMesh& mesh) { renderer.set_mesh(mesh); });
    shot.draw.underwater =
        subject.source().blocks()[scene.world().block(glm::floor(shot.camera.position))].liquid;
    renderer.draw(shot.camera, subject.source().blocks(), shot.draw,
                  creatures.around(scene.world(), shot.camera.position, 0));
    write_png(options.output, target.read());

    const Camera& camera = shot.camera;
    return {{{"output", options.output.string()},
             {"size", {shot.draw.size.x, shot.draw.size.y}},
             {"camera", {camera.position.x, camera.position.y, camera.position.z, camera.yaw, camera.pitch}},
             {"layout", theme->layout},
             {"quads", renderer.stats().quads_drawn},
             {"renderer", headless.context().renderer_name()}},
            fmt::format("Wrote {}: {} in {} ({})\n", options.output.string(), subject.name, theme->name,
                        theme->layout)};
}

}  // namespace voxatlas::app
