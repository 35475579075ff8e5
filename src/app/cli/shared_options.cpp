#include "app/cli/shared_options.hpp"

namespace voxatlas::app {

void add_world_options(Command& command, WorldOptions& options) {
    command.text("WORLD", "FILE", "A world file or a Minecraft save. Left out: endless terrain",
                 options.path);

    command.section("World");
    command.flag("--showcase", "In place of WORLD: one of every block", options.showcase).excludes("WORLD");
    command.value("--seed", "N", "Of the terrain (1)", options.seed, parse_seed);
    command.value("--bounds", "X0,Y0,Z0,X1,Y1,Z1", "Only the blocks in this half-open box", options.bounds,
                  parse_bounds);
    add_dimension_option(command, options.dimension);

    command.section("Look");
    command.value("--atlas", "SOURCE", "An atlas image, a pack or a folder of tiles; repeatable",
                  [&options](Command::Text text) { options.atlases.emplace_back(text); });
    add_base_option(command, options.theme);
    add_layout_options(command, options.theme);
    options.theme.warn = print_warning;
    command.flag("--no-tint", "Leave grass, leaves and water uncoloured", options.tint, false);
    command.flag("--no-ao", "No ambient occlusion", options.mesher.occlusion, false);

    command.section("Meshing");
    command.value("--mesher", "NAME", "greedy or faces", options.mesher.kind, parse_mesher);
    add_isa_option(command, options.mesher.isa);
    add_threads_option(command, options.threads);
}

void add_view_options(Command& command, ViewOptions& options, int longest_side) {
    command.section("Camera");
    command.value("--camera", "X,Y,Z,YAW,PITCH", "Yaw 0 looks north, 90 east; pitch 90 looks up",
                  options.pose, parse_pose);
    command
        .value("--from", "SIDE", "Frame it all: iso, top, north, south, east or west", options.from,
               parse_side)
        .excludes("--camera");
    command
        .value("--orbit", "YAW,PITCH", "Frame it all closely, in perspective, looking this way",
               options.orbit, parse_angles)
        .excludes("--camera")
        .excludes("--from");
    command.real("--fov", "DEGREES", "Vertical (70; with --orbit, 40)", options.fov, 1, 179);
    command.real("--ortho", "HEIGHT", "Orthographic, this many blocks high", options.ortho_height, 0.001,
                 limits::kCoordinate);
    add_size_option(command, options.size, longest_side);
    command.real("--distance", "BLOCKS", "The view's radius (256 for terrain and saves, all of a build)",
                 options.distance, 1, limits::kViewDistance);
    command.flag("--no-lod", "Full detail at every distance", options.lod, false);
    command.real("--lod-pixels", "N",
                 "How wide a coarse cell may be on screen (3, or 0.5 in a build; the window adapts it)",
                 options.lod_pixels, 0.5, 64);
    command.integer("--msaa", "N", "Samples; 0 is off (4 in render, else 0)", options.msaa, 0, 64);
    add_layers_option(command, options.layers);
    command.text("--sprites", "FILE", "A sprite library to stand on the ground", options.sprites);
    command.real("--brightness", "0..1", "How much is seen where no light reaches (0.5)", options.brightness,
                 0, 1);
    command.flag("--unlit", "Texels as they are: no shading, tint or fog", options.unlit);
    command.flag("--shadows", "From the sun and moon (on, unless a CPU draws a moving view)", options.shadows,
                 true);
    command.flag("--no-shadows", "None from the sun or moon", options.shadows, false).excludes("--shadows");
    command.value("--background", "RRGGBB[AA]", "In place of the sky", options.background, parse_background);
    command.real("--time", "HOURS", "Time of day (10)", options.time_of_day, 0, 24);
}

void add_base_option(Command& command, ThemeOptions& options) {
    command.value("--base", "SOURCE", "A pack or jar beneath it, or \"game\" for your Minecraft; repeatable",
                  [&options](Command::Text text) { options.bases.emplace_back(text); });
}

void add_layout_options(Command& command, ThemeOptions& options) {
    command.text("--layout", "NAME|FILE", "beta, classic, craft or a TOML layout", options.layout);
    command.value("--grid", "COLUMNSxROWS", "Of an atlas image (16 columns of square tiles)",
                  [&options](Command::Text text) {
                      const glm::ivec2 size = parse_pair(text, kMaxGridSide);
                      options.grid = {size.x, size.y};
                  });
}

void add_dimension_option(Command& command, std::string& dimension) {
    command.text("--dimension", "NAME", "Of a Minecraft save: overworld, nether, end or another's name",
                 dimension);
}

void add_force_option(Command& command, bool& force) {
    command.flag("--force", "Replace the files beside the output even if voxatlas did not write them", force);
}

void add_isa_option(Command& command, Isa& isa) {
    command.value("--isa", "NAME", "auto, portable, avx2 or avx512", [&isa](Command::Text text) {
        isa = parse_isa(text);
        require_supported(isa);
    });
}

void add_layers_option(Command& command, LayerRange& layers) {
    command.value("--layers", "LOW,HIGH", "Only the layers from this y to that, both included", layers,
                  parse_layers);
}

void add_size_option(Command& command, glm::ivec2& size, int longest_side) {
    command.value("--size", "WxH", "In pixels (1280x720)",
                  [&size, longest_side](Command::Text text) { size = parse_pair(text, longest_side); });
}

void add_threads_option(Command& command, int& threads) {
    command.integer("--threads", "N", "Worker threads", threads, 1, 256);
}

}  // namespace voxatlas::app
