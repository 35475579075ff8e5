#pragma once

#include "app/input_world.hpp"
#include "voxatlas/gl/world_renderer.hpp"

// From the command line's options to what a gl::WorldRenderer takes.
namespace voxatlas::app {

/// What a command that shows a world needs of it.
[[nodiscard]] WorldNeeds needs_of(const ViewOptions& view);

/// Where --camera or --from puts it, else where the world says.
[[nodiscard]] Camera starting_camera(const InputWorld& input, const WorldOptions& world,
                                     const ViewOptions& view);

[[nodiscard]] gl::WorldRendererOptions renderer_options(const InputWorld& input, const WorldOptions& world,
                                                        const ViewOptions& view);

[[nodiscard]] gl::DrawOptions draw_options(const WorldOptions& world, const ViewOptions& view);

}  // namespace voxatlas::app
