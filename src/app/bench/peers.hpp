#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "voxatlas/world/world.hpp"

namespace voxatlas::app {

/// A world's voxels the way that the peers take them: padded cubes of one byte a block, z fastest.
struct PaddedCube {
    static constexpr int kSide = 2 * kChunkSide;
    static constexpr int kYStride = kSide + 2, kXStride = kYStride * kYStride;
    static constexpr int kFirst = kXStride + kYStride + 1;

    std::vector<std::uint8_t> types;
    std::vector<std::uint8_t>
        lighting;  ///< 0 in a block and 255 in air, which makes stb_voxel_render occlude.
};

/// Cubes of pure air are left out, as they are for our mesher.
[[nodiscard]] std::vector<PaddedCube> cut_into_cubes(World& world, std::span<const ChunkKey> chunks);

/// Another mesher, to be timed beside ours.
class Peer {
public:
    virtual ~Peer() = default;

    /// Returns the number of faces. Every cube is meshed into the start of the same buffer.
    virtual std::size_t mesh(const PaddedCube& cube) = 0;
};

[[nodiscard]] std::unique_ptr<Peer> make_stb_voxel_render(bool occlusion);
/// Three nested loops that test six neighbours, with no occlusion: the first mesher that everyone writes.
[[nodiscard]] std::unique_ptr<Peer> make_plain_loop();

}  // namespace voxatlas::app
