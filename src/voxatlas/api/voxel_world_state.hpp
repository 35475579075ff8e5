#pragma once

#include <memory>
#include <optional>

#include "voxatlas/look/theme.hpp"
#include "voxatlas/world/pose.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas::detail {

/// What a VoxelWorld is.
struct OpenWorld {
    std::shared_ptr<World> world;
    std::optional<Pose> start;  ///< Of a world that streams.
    std::shared_ptr<const Theme> own_theme;
};

}  // namespace voxatlas::detail
