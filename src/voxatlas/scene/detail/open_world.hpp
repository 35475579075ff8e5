#pragma once

#include <memory>
#include <optional>

#include "voxatlas/blocks/theme.hpp"
#include "voxatlas/world/viewpoint.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas::detail {

/// What a VoxelWorld is.
struct OpenWorld {
    std::shared_ptr<World> world;
    std::optional<Viewpoint> start;  ///< Of a world that streams.
    std::shared_ptr<const Theme> own_theme;
};

}  // namespace voxatlas::detail
