#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <string_view>
#include <vector>

#include "app/bench/benchmarks.hpp"
#include "app/bench/peers.hpp"
#include "app/input_world.hpp"
#include "app/stopwatch.hpp"
#include "voxatlas/scene/scene.hpp"

namespace voxatlas::app {
namespace {

constexpr int kLightPasses = 10;

struct MeshingCost {
    double ms = 0;
    std::size_t bytes = 0;
};

MeshingCost cost_of_meshing(World& world, const WorldOptions& options, bool light) {
    StyledWorld styled(world);
    ColumnMesher mesher(options.mesher, light);
    const std::vector<ColumnKey> keys = world.columns_in(world.source().bounds().value());
    MeshingCost cost;
    cost.ms = best_milliseconds_of(kLightPasses, [&] {
        cost.bytes = 0;
        for (const ColumnKey key : keys) cost.bytes += mesher.mesh(styled, key).bytes();
    });
    return cost;
}

struct PeerCost {
    double ms = 0;
    std::size_t faces = 0;
};

// It takes every block as a cube, and knows no light.
PeerCost cost_of_stb(World& world, bool occlusion) {
    std::vector<ChunkKey> keys;
    for (const ColumnKey key : world.columns_in(world.source().bounds().value())) {
        const std::shared_ptr<const ChunkColumn> column = world.column(key);
        for (const auto& [y, chunk] : *column) keys.emplace_back(key.x, y, key.y);
    }
    const std::vector<PaddedCube> cubes = cut_into_cubes(world, keys);
    const std::unique_ptr<Peer> peer = make_stb_voxel_render(occlusion);
    PeerCost cost;
    cost.ms = best_milliseconds_of(kLightPasses, [&] {
        cost.faces = 0;
        for (const PaddedCube& cube : cubes) cost.faces += peer->mesh(cube);
    });
    return cost;
}

// A lamp, on the ground in the middle of the world, where four columns meet.
double cost_of_an_edit(const std::shared_ptr<World>& world, const WorldOptions& options) {
    const Box box = world->source().bounds().value();
    glm::ivec3 place = chunk_of(box.min + box.size() / 2) * kChunkSide;
    place.y = box.max.y;
    while (place.y > box.min.y && world->block(place - glm::ivec3(0, 1, 0)) == kAir) --place.y;
    const Scene::MeshSink discard = [](const ColumnMesh& /*mesh*/) {};
    Scene scene(world, {.mesher = options.mesher, .distance = 2 * kChunkSide});
    scene.settle(place, discard);
    const BlockId lamp = world->blocks().intern("minecraft:glowstone");
    return best_milliseconds_of(kLightPasses, [&] {
        world->set_block(place, world->block(place) == lamp ? kAir : lamp);
        scene.update(place, discard);
    });
}

}  // namespace

Report bench_light(const BenchLightOptions& light_options) {
    const WorldOptions& options = light_options.world;
    const InputWorld input = open_input_world(options, {.bounded = true});
    const auto world = std::make_shared<World>(input.file.source, std::numeric_limits<std::size_t>::max());
    const MeshingCost unlit = cost_of_meshing(*world, options, false);
    const MeshingCost lit = cost_of_meshing(*world, options, true);
    const PeerCost stb = light_options.peers ? cost_of_stb(*world, options.mesher.occlusion) : PeerCost{};
    const double edit_ms = cost_of_an_edit(world, options);
    const auto line = [&](std::string_view name, MeshingCost cost) {
        return fmt::format(
            "{:<26}{:>10.3f} ms{:>8.2f}x{:>13} bytes\n", name, cost.ms,
            static_cast<double>(cost.bytes) / static_cast<double>(std::max<std::size_t>(unlit.bytes, 1)),
            with_commas(cost.bytes));
    };
    const std::string_view isa = name_of(options.mesher.isa);
    Report report{{{"ms", lit.ms},
                   {"bytes", lit.bytes},
                   {"unlit_ms", unlit.ms},
                   {"unlit_bytes", unlit.bytes},
                   {"edit_ms", edit_ms},
                   {"isa", isa},
                   {"occlusion", options.mesher.occlusion},
                   {"peers", Json::object()}}};
    report.text = fmt::format("Meshing {} as the window does: full detail, {}, occlusion {}, one thread\n",
                              input.name, isa, options.mesher.occlusion ? "on" : "off");
    report.text += line("meshed and lit", lit);
    report.text += line("meshed", unlit);
    report.text += fmt::format("{:<26}{:>10.3f} ms\n", "one edit", edit_ms);
    if (!light_options.peers) return report;
    report.json["peers"]["stb_voxel_render"] = {{"ms", stb.ms}, {"faces", stb.faces}};
    report.text += fmt::format("{:<26}{:>10.3f} ms, for cubes without light\n", "stb_voxel_render", stb.ms);
    return report;
}

}  // namespace voxatlas::app
