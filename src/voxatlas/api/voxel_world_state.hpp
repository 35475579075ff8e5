#pragma once

#include <memory>

#include "voxatlas/look/theme.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas::detail {

/// What the copies of a VoxelWorld share.
struct VoxelWorldState {
    std::shared_ptr<World> world;
    std::shared_ptr<const Theme> own_theme;
};

}  // namespace voxatlas::detail
