#pragma once

#include <string>

#include "app/cli/command.hpp"
#include "app/options.hpp"
#include "voxatlas/core/limits.hpp"

// The options that several commands take.
namespace voxatlas::app {

void add_world_options(Command& command, WorldOptions& options);
void add_view_options(Command& command, ViewOptions& options, int longest_side = limits::kImageSide);
void add_base_option(Command& command, ThemeOptions& options);
/// --layout and --grid.
void add_layout_options(Command& command, ThemeOptions& options);

void add_dimension_option(Command& command, std::string& dimension);
void add_force_option(Command& command, bool& force);
void add_isa_option(Command& command, Isa& isa);
void add_layers_option(Command& command, LayerRange& layers);
void add_size_option(Command& command, glm::ivec2& size, int longest_side = limits::kImageSide);
void add_threads_option(Command& command, int& threads);

}  // namespace voxatlas::app
