#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

#include "app/bench/benchmarks.hpp"
#include "app/stopwatch.hpp"
#include "app/view_setup.hpp"
#include "voxatlas/core/platform.hpp"
#include "voxatlas/gl/headless.hpp"
#include "voxatlas/gl/offscreen.hpp"

namespace voxatlas::app {
namespace {

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

double mean(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double peak_rss_megabytes() { return static_cast<double>(platform::peak_resident_bytes()) / (1 << 20); }

// Over a world that streams: straight on, a block a frame, climbing to clear the hills. Round any other.
Camera fly_on(Camera camera, const InputWorld& input) {
    constexpr double kClimb = 0.6;
    constexpr double kCeiling = 200;
    constexpr double kDegreesRound = 1;
    if (input.streams()) {
        camera.position += glm::cross(glm::dvec3(0, 1, 0), camera.right());
        if (camera.position.y < kCeiling) camera.position.y += kClimb;
        return camera;
    }
    const Box box = input.source().bounds().value();
    const glm::dvec3 centre = (glm::dvec3(box.min) + glm::dvec3(box.max)) / 2.0;
    const double radius = glm::distance(centre, camera.position);
    camera.yaw += kDegreesRound;
    camera.position = centre - camera.forward() * radius;
    return camera;
}

}  // namespace

Report bench_fly(const BenchFlyOptions& options) {
    const InputWorld input = open_input_world(options.world, needs_of(options.view));
    Camera camera = starting_camera(input, options.world, options.view);
    const gl::Headless headless;
    gl::DrawOptions picture = draw_options(options.world, options.view);
    picture.shadows = options.view.shadows.value_or(!headless.context().is_software());
    const gl::Offscreen target(headless.context(), picture.size, options.view.msaa.value_or(0));
    gl::WorldRenderer renderer(headless.context(), input.world, first_theme(input, options.world),
                               renderer_options(input, options.world, options.view));
    const auto draw = [&] { renderer.draw(camera, picture); };

    const double full_view_s = milliseconds_of([&] { renderer.settle(camera, picture.size); }) / 1000;
    draw();  // The driver compiles its shaders in the first frame.
    headless.context().finish();

    std::vector<double> frames, updates, submits, waits, quads, shadow_quads;
    int draw_calls = 0;
    for (int frame = 0; frame < options.frames; ++frame) {
        camera = fly_on(camera, input);
        updates.push_back(milliseconds_of([&] { renderer.update(camera, picture.size); }));
        submits.push_back(milliseconds_of(draw));
        waits.push_back(milliseconds_of([&] { headless.context().finish(); }));
        frames.push_back(updates.back() + submits.back() + waits.back());
        quads.push_back(static_cast<double>(renderer.render_stats().quads_drawn));
        shadow_quads.push_back(static_cast<double>(renderer.render_stats().shadow_quads));
        draw_calls = std::max(draw_calls, renderer.render_stats().draw_calls);
    }

    const auto median = [](const std::vector<double>& values) { return quantile(values, 0.5); };
    const auto median_quads = static_cast<std::size_t>(median(quads));
    const gl::RenderStats stats = renderer.render_stats();
    Report report{
        {{"renderer", headless.context().renderer_name()},
         {"distance", renderer.distance() ? nlohmann::json(*renderer.distance()) : nlohmann::json()},
         {"lod", options.view.lod},
         {"shadows", picture.shadows},
         {"full_detail_within", renderer.full_detail_within().value_or(0)},
         {"mesher", options.world.mesher.kind == MesherKind::greedy ? "greedy" : "faces"},
         {"frame_ms",
          {{"median", median(frames)},
           {"mean", mean(frames)},
           {"p99", quantile(frames, 0.99)},
           {"max", quantile(frames, 1)}}},
         {"split_ms", {{"update", median(updates)}, {"submit", median(submits)}, {"wait", median(waits)}}},
         {"full_view_s", full_view_s},
         {"quads", median_quads},
         {"shadow_quads", static_cast<std::size_t>(mean(shadow_quads))},
         {"draw_calls", draw_calls},
         {"mesh_bytes", stats.mesh_bytes},
         {"peak_rss_mb", peak_rss_megabytes()},
         {"atlas_uploads", stats.atlas_uploads}}};
    report.text = fmt::format("Flying over {} on {}: {} quads in {} calls, {:.0f} MB at most\n", input.name,
                              headless.context().renderer_name(), with_commas(median_quads), draw_calls,
                              peak_rss_megabytes());
    for (const auto& [name, ms] : {std::pair("full view", 1000 * full_view_s),
                                   {"median frame", median(frames)},
                                   {"  taking in meshes", median(updates)},
                                   {"  in draw calls", median(submits)},
                                   {"  waiting for the driver", median(waits)},
                                   {"99th-percentile frame", quantile(frames, 0.99)}}) {
        report.text += fmt::format("{:<26}{:>10.3f} ms\n", name, ms);
    }
    return report;
}

}  // namespace voxatlas::app
