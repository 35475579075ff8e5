#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "voxatlas/look/theme.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {
struct WorldFile;
}

namespace voxatlas::detail {

/// What the copies of a VoxelWorld share.
struct VoxelWorldState {
    std::shared_ptr<World> world;
    std::shared_ptr<const Theme> own_theme;
    // What it was made from, which saving needs.
    std::optional<std::uint64_t> seed;
    bool is_generated = false;
    std::shared_ptr<const WorldFile> file;
};

/// What lies in `bounds`, as snapshot_of() gives it. @throws Error, after `subject`, if that has no end.
[[nodiscard]] std::shared_ptr<const ChunkSource> bounded_snapshot(
    const std::string& subject, const std::shared_ptr<World>& world, const std::optional<Box>& bounds,
    std::shared_ptr<const BlockRegistry> registry = nullptr);

/// @throws Error if a box that is not empty reaches past the limit of coordinates.
void require_in_world(const Box& box);

}  // namespace voxatlas::detail
