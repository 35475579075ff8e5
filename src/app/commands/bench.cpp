#include <fmt/format.h>

#include <string>

#include "app/bench/bench_table.hpp"
#include "app/bench/benchmarks.hpp"
#include "app/cli/shared_options.hpp"
#include "app/commands/commands.hpp"

namespace voxatlas::app {
namespace {

constexpr int kMostRepeats = 1'000'000;

Report bench_all() {
    Report all;
    all.json["light"] = bench_light({}).json;
    all.json["embed"] = bench_embed({}).json;
    all.json["save"] = bench_save({}).json;
    all.json["fly"] = bench_fly({}).json;
    all.json["library"] = bench_library({}).json;
    all.json["mesh"] = bench_mesh({}).json;
    all.json["uv"] = bench_uv({}).json;
    all.text = fmt::format(
        "Built-in data, with {}. Whole paths come first, and the kernels that they use last.\n"
        "  light    meshing as the window does it: full detail, light, shapes, occlusion, one thread\n"
        "  embed    an engine's path through VoxelMesher: cubes, occlusion, one thread\n"
        "  save     reading the terrain as a Minecraft save: one thread\n"
        "  fly      frames on {}\n"
        "  library  opening and decoding sprites: one thread\n"
        "  mesh     the greedy kernel alone: cubes, occlusion, no light, one thread\n"
        "  uv       the UV kernel alone, in cache\n\n{}",
        name_of(default_isa()), all.json["fly"]["renderer"].get<std::string>(), bench_table(all.json));
    return all;
}

void add_bench_light(Command& bench) {
    Command command = bench.add("light", "Time meshing as the window does it, and one edit", "bench light");
    BenchLightOptions& options = command.runs(bench_light);
    command.flag("--no-peers", "Time only voxatlas", options.peers, false);
    add_world_options(command, options.world);
}

void add_bench_mesh(Command& bench) {
    Command command =
        bench.add("mesh", "Time the greedy kernel beside its peers", "bench mesh castle.vox --repeat 20");
    BenchMeshOptions& options = command.runs(bench_mesh);
    command.integer("--repeat", "N", "Passes (10)", options.repeat, 1, kMostRepeats);
    command.flag("--no-peers", "Time only voxatlas", options.peers, false);
    add_world_options(command, options.world);
}

void add_bench_fly(Command& bench) {
    Command command = bench.add("fly", "Time a fixed flight; needs no display", "bench fly --distance 160");
    BenchFlyOptions& options = command.runs(bench_fly);
    command.integer("--frames", "N", "Its length (100)", options.frames, 1, kMostRepeats);
    add_world_options(command, options.world);
    add_view_options(command, options.view);
}

}  // namespace

void add_bench_commands(Command& program) {
    Command bench = program.add("bench", "Run the benchmarks: all, or one", "bench");
    bench.runs(bench_all);
    add_bench_light(bench);

    Command embed =
        bench.add("embed", "Time an engine's path from ids to vertices", "bench embed castle.vox");
    add_world_options(embed, embed.runs(bench_embed));

    Command save = bench.add("save", "Time reading a Minecraft save, beside zlib", "bench save");
    save.text("SAVE", "", "Left out: the default terrain", save.runs(bench_save).save);

    add_bench_fly(bench);
    add_bench_mesh(bench);

    Command uv = bench.add("uv", "Time each way of making UVs", "bench uv");
    add_isa_option(uv, uv.runs(bench_uv).isa);

    Command library =
        bench.add("library", "Time opening and decoding a sprite library", "bench library run.lib");
    library.text("FILE", "", "Left out: built-in frames", library.runs(bench_library).library);
}

}  // namespace voxatlas::app
