#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "voxatlas/blocks/texture_pack.hpp"
#include "voxatlas/scene/camera.hpp"
#include "voxatlas/world/box.hpp"

namespace voxatlas {

namespace detail {
struct VoxelWorldState;
}

/// A world of blocks, read as it is needed. Copies are the same world, and any thread may read it.
///
///     const VoxelWorld house = VoxelWorld::open("house.schem");
///     house.state_of(house.block({0, 0, 0}));  // "minecraft:oak_stairs[facing=east]"
///
/// gl::WorldView draws and edits one. No file is ever changed.
class VoxelWorld {
public:
    /// Endless land and sea. A seed gives the same blocks on every machine and in every release.
    [[nodiscard]] static VoxelWorld terrain(std::uint64_t seed);

    /// A .vox, .schem, .schematic, .litematic, .nbt, .cw, .mts, .mca or .voxatlas file, told by its content;
    /// or the folder of a Minecraft save. A build is moved so that its lowest corner is (0, 0, 0). `warn`
    /// hears of damage that leaves the rest readable; for a save, later too and on any thread.
    /// In `voxatlas::io`.
    /// @throws Error if it is missing, damaged, of another kind or past the limits.
    [[nodiscard]] static VoxelWorld open(const std::filesystem::path& path, const Warn& warn = {});

    /// A box outside which all is air. Nothing for terrain.
    [[nodiscard]] std::optional<Box> bounds() const;

    /// Loads the chunks at its x and z if they are not in memory. About 400 MB of them are kept.
    [[nodiscard]] BlockId block(glm::ivec3 position) const;
    /// The kChunkCells blocks of the chunk whose lowest corner is `key` x kChunkSide, in the order of
    /// cell_of().
    [[nodiscard]] std::vector<BlockId> chunk(glm::ivec3 key) const;
    /// As its file names it; "vox:17" for a colour of a .vox file. It lasts as long as the world.
    /// @throws Error if this world has given out no such id.
    [[nodiscard]] const std::string& state_of(BlockId id) const;

    /// The colours of a .vox file, which no other pack has.
    [[nodiscard]] std::optional<TexturePack> own_pack() const;

    /// The view that the program starts with, for a picture of this width over height: all of a build, a spot
    /// over terrain or a save, or where the camera of a .voxatlas file was left.
    [[nodiscard]] Camera opening_camera(double aspect) const;

private:
    friend class gl::WorldView;

    explicit VoxelWorld(std::shared_ptr<const detail::VoxelWorldState> state) : state_(std::move(state)) {}

    std::shared_ptr<const detail::VoxelWorldState> state_;
};

}  // namespace voxatlas
