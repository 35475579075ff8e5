#pragma once

#include "app/input_world.hpp"
#include "voxatlas/gl/world_renderer.hpp"

// From the command line's options to what a gl::WorldRenderer takes.
namespace voxatlas::app {

/// What a command that shows a world needs of it.
[[nodiscard]] WorldNeeds needs_of(const ViewOptions& view);

/// The tight box round a bounded world's blocks. It reads all of a save.
[[nodiscard]] Box box_round_blocks(const InputWorld& input, const WorldOptions& world);

/// Where --camera, --from or --orbit puts it, else where the world says. `blocks` spares it
/// box_round_blocks().
[[nodiscard]] Camera starting_camera(const InputWorld& input, const WorldOptions& world,
                                     const ViewOptions& view, std::optional<Box> blocks = {});

[[nodiscard]] gl::WorldRendererOptions renderer_options(const InputWorld& input, const WorldOptions& world,
                                                        const ViewOptions& view);

[[nodiscard]] gl::DrawOptions draw_options(const WorldOptions& world, const ViewOptions& view);

}  // namespace voxatlas::app
