#pragma once

#include "app/cli/command.hpp"

// Each is in the file of its command, beside that command's options.
namespace voxatlas::app {

void add_view_command(Command& program);
void add_render_command(Command& program);
void add_info_command(Command& program);
void add_materials_command(Command& program);
void add_convert_command(Command& program);
void add_mesh_command(Command& program);
void add_atlas_commands(Command& program);
void add_library_commands(Command& program);
void add_bench_commands(Command& program);

}  // namespace voxatlas::app
