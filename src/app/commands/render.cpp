#include <fmt/format.h>

#include <memory>

#include "app/cli/progress_bar.hpp"
#include "app/cli/shared_options.hpp"
#include "app/commands/commands.hpp"
#include "app/creatures.hpp"
#include "app/frame_names.hpp"
#include "app/output_guard.hpp"
#include "app/view_setup.hpp"
#include "voxatlas/codec/png_writer.hpp"
#include "voxatlas/codec/webp_writer.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/gl/headless.hpp"
#include "voxatlas/gl/picture.hpp"
#include "voxatlas/scene/framing.hpp"

namespace voxatlas::app {
namespace {

constexpr int kRenderSamples = 4;
constexpr int kMostTurntableFrames = 3600;
constexpr int kTurntableMs = 6000;
constexpr int kShortestFrameMs = 20;  // Browsers slow down anything shorter.
// A map's columns are needed only until they and their neighbours are meshed.
constexpr std::size_t kMapCacheBytes = std::size_t{128} << 20;

struct RenderOptions {
    WorldOptions world;
    ViewOptions view;
    std::optional<int> turntable;
    std::filesystem::path output;
};

bool is_film(const RenderOptions& options) {
    if (!options.turntable) return require_extension(options.output, {".png"}) != ".png";
    const bool film = require_extension(options.output, {".webp", ".png"}) == ".webp";
    if (film == has_frame_number(options.output)) {
        throw UsageError(
            fmt::format("{}: a turntable is one .webp, or PNGs whose name has %d for their number",
                        options.output.string()));
    }
    // The encoder holds several whole frames.
    constexpr std::int64_t kMostFilmPixels = std::int64_t{4096} * 4096;
    if (film && std::int64_t{options.view.size.x} * options.view.size.y > kMostFilmPixels)
        throw UsageError("--size: a WebP's frames may have 4096x4096 pixels; write numbered PNGs for more");
    return film;
}

std::vector<std::filesystem::path> outputs_of(const RenderOptions& options) {
    if (!options.turntable || is_film(options)) return {options.output};
    std::vector<std::filesystem::path> paths(*options.turntable);
    for (int frame = 0; frame < *options.turntable; ++frame) paths[frame] = frame_name(options.output, frame);
    return paths;
}

// A map without shadows looks the same from any height, so it need not read a whole save to find one.
Box box_to_frame(const InputWorld& input, const RenderOptions& options) {
    const ViewOptions& view = options.view;
    const bool is_flat_map = view.from && view.from->pitch == -90 && (view.unlit || view.shadows == false);
    if (!is_flat_map || input.has_tight_bounds) return box_round_blocks(input, options.world);
    return BlockFramer(*input.world, input.source().bounds().value()).footprint();
}

/// Draws a world's pictures, and keeps its meshes from one to the next.
class Photographer {
public:
    Photographer(const InputWorld& input, std::shared_ptr<const Theme> theme, const RenderOptions& options,
                 std::optional<Box> blocks)
        : creatures_(input, options.view),
          renderer_(headless_.context(), input.world, std::move(theme), still_options(input, options)),
          picture_{.draw = draw_options(options.world, options.view),
                   .samples = options.view.msaa.value_or(kRenderSamples),
                   .blocks = blocks,
                   .only_in_view = !options.turntable} {
        picture_.draw.shadows = options.view.shadows.value_or(true);
    }

    void write_png(const Camera& camera, const std::filesystem::path& path, const Progress& progress = {}) {
        PngWriter png(path, picture_.draw.size.x, picture_.draw.size.y);
        quads_ = gl::draw_in_bands(headless_.context(), renderer_, camera, options_for(camera, progress),
                                   [&](const Image& band) { png.add(band); });
        png.finish();
    }

    void write_film(std::span<const Camera> cameras, const std::filesystem::path& path,
                    const Progress& progress) {
        WebpWriter film(picture_.draw.size.x, picture_.draw.size.y, {.lossless = false});
        const int frame_ms = std::max(kTurntableMs / static_cast<int>(cameras.size()), kShortestFrameMs);
        for (std::size_t frame = 0; frame < cameras.size(); ++frame) {
            if (progress) progress(frame, cameras.size());
            const Camera& camera = cameras[frame];
            film.add(gl::draw_picture(headless_.context(), renderer_, camera, options_for(camera, {})),
                     frame_ms);
        }
        quads_ = renderer_.render_stats().quads_drawn;
        write_file(path, film.finish());
    }

    /// Of the last picture.
    [[nodiscard]] std::size_t quads() const { return quads_; }
    [[nodiscard]] std::string driver() const { return headless_.context().renderer_name(); }

private:
    static gl::WorldRendererOptions still_options(const InputWorld& input, const RenderOptions& options) {
        gl::WorldRendererOptions still = renderer_options(input, options.world, options.view);
        still.moving = false;
        return still;
    }

    gl::PictureOptions options_for(const Camera& camera, const Progress& progress) {
        gl::PictureOptions options = picture_;
        options.billboards = [this, eye = camera.position] {
            return creatures_.around(renderer_.world(), eye, 0);
        };
        options.progress = progress;
        return options;
    }

    Creatures creatures_;
    gl::Headless headless_;
    gl::WorldRenderer renderer_;
    gl::PictureOptions picture_;
    std::size_t quads_ = 0;
};

Report render(const RenderOptions& given) {
    RenderOptions options = given;
    ViewOptions& view = options.view;
    if (options.turntable && !view.orbit) view.orbit = {.yaw = kOverviewYaw, .pitch = kOverviewPitch};
    const bool film = is_film(options);
    const std::vector<std::filesystem::path> outputs = outputs_of(options);
    OutputGuard guard;
    guard.add_inputs(options.world);
    guard.add_inputs(view);
    for (const std::filesystem::path& output : outputs) guard.check(output);

    InputWorld input = open_input_world(options.world, needs_of(view));
    if (view.from) input.world = std::make_shared<World>(input.file.source, kMapCacheBytes);
    const std::shared_ptr<const Theme> theme = first_theme(input, options.world);
    guard.add_inputs(*theme);
    for (const std::filesystem::path& output : outputs) guard.check(output);

    std::optional<Box> blocks;
    if (view.from || view.orbit) blocks = box_to_frame(input, options);
    std::vector<Camera> cameras{starting_camera(input, options.world, view, blocks)};
    if (options.turntable) {
        const double aspect = static_cast<double>(view.size.x) / view.size.y;
        cameras = BlockFramer(*input.world, *blocks).turntable(cameras.front(), aspect, *options.turntable);
    }

    Photographer photographer(input, theme, options, blocks);
    ProgressBar bar("Drawing");
    const Progress progress = bar.callback();
    if (film) {
        photographer.write_film(cameras, options.output, progress);
    } else if (options.turntable) {
        for (std::size_t frame = 0; frame < cameras.size(); ++frame) {
            if (progress) progress(frame, cameras.size());
            photographer.write_png(cameras[frame], outputs[frame]);
        }
    } else {
        photographer.write_png(cameras.front(), options.output, progress);
    }

    const Camera& camera = cameras.front();
    return {{{"output", options.output.string()},
             {"size", {view.size.x, view.size.y}},
             {"camera", {camera.position.x, camera.position.y, camera.position.z, camera.yaw, camera.pitch}},
             {"fov", camera.fov},
             {"frames", cameras.size()},
             {"layout", theme->layout},
             {"quads", photographer.quads()},
             {"renderer", photographer.driver()}},
            fmt::format("Wrote {}: {} in {} ({})\n", options.output.string(), input.name, theme->name,
                        theme->layout)};
}

}  // namespace

void add_render_command(Command& program) {
    Command command = program.add("render", "Draw a picture or a turntable; needs no display",
                                  "render --seed 7 --time 17 -o evening.png");
    RenderOptions& options = command.runs(render);
    command.output("OUT.png", "The picture; for a turntable, a .webp or a name with %d", options.output)
        .required();
    add_world_options(command, options.world);
    add_view_options(command, options.view, limits::kPictureSide);
    command
        .integer("--turntable", "FRAMES", "Go once round the build", options.turntable, 1,
                 kMostTurntableFrames)
        .excludes("--camera")
        .excludes("--from")
        .excludes("--ortho");
}

}  // namespace voxatlas::app
