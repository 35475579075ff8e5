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
    static constexpr int kYStride = kSide + 2;
    static constexpr int kXStride = kYStride * kYStride;
    /// The index of cell (0, 0, 0), past the padding.
    static constexpr int kFirst = kXStride + kYStride + 1;

    std::vector<std::uint8_t> types;
    /// 0 in a block and 255 in air, which makes stb_voxel_render compute ambient occlusion.
    std::vector<std::uint8_t> lighting;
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
/// Three nested loops that test six neighbours, with no occlusion: the naive mesher.
[[nodiscard]] std::unique_ptr<Peer> make_plain_loop();

}  // namespace voxatlas::app
