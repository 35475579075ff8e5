#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxatlas/blocks/block_set.hpp"
#include "voxatlas/blocks/texture_pack.hpp"
#include "voxatlas/scene/camera.hpp"
#include "voxatlas/world/box.hpp"
#include "voxatlas/world/collision.hpp"
#include "voxatlas/world/generator.hpp"
#include "voxatlas/world/volume.hpp"

namespace voxatlas {

namespace detail {
struct VoxelWorldState;
}

struct OpenWorldOptions {
    std::optional<BlockSet> blocks = std::nullopt;  ///< Your own, which keep their ids.
    /// For a .voxatlas file of a generated world: what makes the blocks that were never edited.
    std::optional<Generator> generator = std::nullopt;
    std::string dimension{};  ///< Of a Minecraft save: "overworld", "nether", "end" or any other's name.
    Warn warn{};
};

struct SaveWorldOptions {
    std::optional<Box> bounds = std::nullopt;        ///< Only this part.
    std::optional<Camera> camera = std::nullopt;     ///< A .voxatlas file keeps it for opening_camera().
    std::optional<TexturePack> pack = std::nullopt;  ///< For .glb, .obj and .vox. Left out: its own, or ours.
    Warn warn{};                                     ///< Hears of whatever the format cannot hold.
};

/// One item that a build takes: a door is one, and a double slab two.
struct MaterialCount {
    std::string item;  ///< "minecraft:oak_door".
    std::string name;  ///< "Oak door".
    std::uint64_t count = 0;
    int stack_size = 64;
    std::vector<BlockId> blocks{};  ///< Those of the world that it places.
};

/// A world of blocks, read as it is needed. Copies are the same world, and any thread may read or edit it.
///
///     const VoxelWorld house = VoxelWorld::open("house.schem");
///     house.state_of(house.block({0, 0, 0}));  // "minecraft:oak_stairs[facing=east]"
///
/// It needs no OpenGL; gl::WorldView draws one. Only save() changes a file. Positions reach 2^29 from the
/// origin, and an edit past that is an Error.
class VoxelWorld {
public:
    /// All air, with no limit on where it is built. It knows Minecraft's blocks, and `blocks` too.
    [[nodiscard]] static VoxelWorld empty(const std::optional<BlockSet>& blocks = std::nullopt);

    /// Endless land of your own, in the ids of `blocks`.
    /// @throws Error if the generator has no function, or its heights are out of range.
    [[nodiscard]] static VoxelWorld generate(const BlockSet& blocks, Generator generator);

    /// Endless land and sea. A seed gives the same blocks on every machine and in every release.
    [[nodiscard]] static VoxelWorld terrain(std::uint64_t seed);

    /// A .vox, .schem, .schematic, .litematic, .nbt, .cw, .mts, .mca or .voxatlas file, told by its content;
    /// or the folder of a Minecraft save. A build is moved so that its lowest corner is (0, 0, 0). `warn`
    /// hears of damage that leaves the rest readable; for a save, later too and on any thread.
    /// In `voxatlas::io`.
    /// @throws Error if it is missing, damaged, of another kind or past the limits.
    [[nodiscard]] static VoxelWorld open(const std::filesystem::path& path, const Warn& warn = {});
    /// @throws Error also if there is a generator, and the file is not one that a generated world saved.
    template <std::same_as<OpenWorldOptions> Options>
    [[nodiscard]] static VoxelWorld open(const std::filesystem::path& path, const Options& options) {
        return open_with(path, options);
    }

    /// Whether a file starts as a world does, rather than as an image or a pack. In `voxatlas::io`.
    [[nodiscard]] static bool is_world(const std::filesystem::path& path);

    /// Writes the world with its edits, in the format that the extension names: .voxatlas, .schem,
    /// .litematic, .nbt, .mts or .vox; or as a model, .glb or .obj. Of an endless world, a .voxatlas file
    /// holds only the edited chunks, and the others need `bounds`. In `voxatlas::io`.
    /// @throws Error if the format cannot hold it, or the file cannot be written. The old file then stays.
    void save(const std::filesystem::path& path, const SaveWorldOptions& options = {}) const;

    /// A box outside which all is air. It grows with edits, and never shrinks. Nothing for an endless world.
    [[nodiscard]] std::optional<Box> bounds() const;

    /// Whether a view shows only what is round its camera, as of terrain or a save. A build is shown whole.
    [[nodiscard]] bool streams() const;

    /// The items that it takes to build what is in `box`, the most needed first.
    /// @throws Error if the world is endless, and the box is left out or holds more than 2^32 cells.
    [[nodiscard]] std::vector<MaterialCount> materials(const std::optional<Box>& box = std::nullopt) const;

    /// Loads the chunks at its x and z if they are not in memory. About 400 MB of them are kept.
    [[nodiscard]] BlockId block(glm::ivec3 position) const;
    /// The kChunkCells blocks of the chunk whose lowest corner is `key` x kChunkSide, in the order of
    /// cell_of().
    [[nodiscard]] std::vector<BlockId> chunk(glm::ivec3 key) const;
    /// The blocks of any box: x runs fastest, then y, then z. @throws Error unless `ids` has just that many.
    void read_blocks(const Box& box, std::span<BlockId> ids) const;

    /// The ids that it has given out run from 0 up to this.
    [[nodiscard]] std::size_t id_count() const;
    /// Gives out a new one if need be. A name that it does not know is drawn as a stand-in.
    /// @throws Error past 65,535 states, or unless `state` reads "namespace:name[key=value,...]", where the
    /// namespace and the brackets are optional. In a namespace of your own, also if the block or value is
    /// unknown.
    [[nodiscard]] BlockId id_of(std::string_view state) const;
    /// As its file names it; "vox:17" for a colour of a .vox file. It lasts as long as the world.
    /// @throws Error if this world has given out no such id.
    [[nodiscard]] const std::string& state_of(BlockId id) const;

    /// Near the camera, the next frame of every view shows an edit. Edited chunks stay in memory. Each of
    /// these throws an Error for an id that was not given out.
    void set_block(glm::ivec3 position, BlockId id);
    void set_block(glm::ivec3 position, std::string_view state);
    /// @throws Error if it touches more than 262,144 chunks.
    void fill(const Box& box, BlockId id);
    /// The inverse of chunk(), and the fastest way to bring blocks in.
    void set_chunk(glm::ivec3 key, std::span<const BlockId> ids);
    /// Puts voxel (0, 0, 0) at `corner`. Its air replaces blocks too. After an Error, a part may be written.
    void set_blocks(glm::ivec3 corner, const Volume& volume);

    /// The first block along a ray, by its shape. It passes through water, and the kind of cube it starts in.
    /// @throws Error if `direction` is zero, a number is not finite, or `reach` is not from 0 to 16,384.
    [[nodiscard]] std::optional<RayHit> cast_ray(glm::dvec3 from, glm::dvec3 direction, double reach) const;
    /// Whether `body` overlaps a cube or the surface of a shape. Touching does not count, and neither do
    /// fluids, plants, torches and the like.
    /// @throws Error if it is inside out, not finite, or larger than 2^24 blocks.
    [[nodiscard]] bool collides(const Cuboid& body) const;
    /// How much of `motion` a body can make: along y, then x, then z, so that it slides along walls. An axis
    /// along which nothing stopped it comes back exactly as given. Blocks that it overlaps already let it go.
    /// @throws Error as collides() does, for the box round the whole way.
    [[nodiscard]] glm::dvec3 sweep(const Cuboid& body, glm::dvec3 motion) const;

    /// The colours of a .vox file, which no other pack has.
    [[nodiscard]] std::optional<TexturePack> own_pack() const;

    /// The view that the program starts with, for a picture of this width over height: all of a build, a spot
    /// over terrain or a save, or where the camera of a .voxatlas file was left.
    [[nodiscard]] Camera opening_camera(double aspect) const;

private:
    friend class gl::WorldView;

    explicit VoxelWorld(std::shared_ptr<const detail::VoxelWorldState> state) : state_(std::move(state)) {}

    // The public overload is a template, so that open(path, {}) still has one meaning.
    [[nodiscard]] static VoxelWorld open_with(const std::filesystem::path& path,
                                              const OpenWorldOptions& options);

    std::shared_ptr<const detail::VoxelWorldState> state_;
};

}  // namespace voxatlas
