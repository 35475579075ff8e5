#pragma once

#include <array>
#include <cstddef>
#include <glm/vec3.hpp>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/atlas/uv.hpp"
#include "voxatlas/blocks/face.hpp"
#include "voxatlas/core/error.hpp"

namespace voxatlas {

namespace detail {
struct BlockSetState;
}

/// Which faces a cube hides, and the Pass that its own are in.
enum class Opacity {
    opaque,   ///< Hides every neighbour's face, and shades the corners round it.
    leaves,   ///< Cut out, and shows the faces between two of its kind.
    glass,    ///< Cut out, and hides them.
    blended,  ///< Translucent, and hides them.
};

/// One part of a block, in sixteenths of its cell. Each side shows the part of the tile that a whole cube
/// would show there.
struct BlockBox {
    glm::vec3 from{0};
    glm::vec3 to{16};

    bool operator==(const BlockBox&) const = default;
};

/// A block of your own.
struct BlockType {
    std::string name;             ///< With a namespace of your own: "mygame:ruby".
    std::array<Tile, 6> tiles{};  ///< By index_of(Face). tiles_of() fills them in.
    Opacity opacity = Opacity::opaque;
    int light = 0;  ///< The level that it gives, up to 15.
    /// Any shape that a layout may name, such as "slab", "stairs", "fence" or "cross". The properties of a
    /// state turn it: "mygame:steps[facing=east,half=top]".
    std::string shape = "cube";
    std::vector<BlockBox> boxes{};  ///< In place of a shape; at most 256. `facing` turns them from north.
};

[[nodiscard]] constexpr std::array<Tile, 6> tiles_of(Tile side, Tile top, Tile bottom) {
    return {side, side, top, bottom, side, side};
}
[[nodiscard]] constexpr std::array<Tile, 6> tiles_of(Tile all) { return tiles_of(all, all, all); }

struct BlockSetOptions {
    Grid grid{};  ///< Of the atlas that the tiles are in.
    /// These take the ids after the types: "mygame:step[type=top]". A mesher knows no others; a world gives
    /// out more as they are asked for.
    std::vector<std::string> states{};
};

/// What a game's ids stand for: 0 is air, and id i is `types[i - 1]`, in every mesher and world that is made
/// with it. It never changes, so copies and threads share it. Needs no OpenGL.
///
///     const BlockSet blocks({{.name = "mygame:rock", .tiles = tiles_of({1, 1})},
///                            {.name = "mygame:step", .tiles = tiles_of({2, 1}), .shape = "slab"},
///                            {.name = "mygame:lamp", .tiles = tiles_of({3, 1}), .light = 15}});
///
/// TexturePack::blocks() makes one from a layout file, or from the blocks of Minecraft.
class BlockSet {
public:
    /// @throws Error, naming the block, if anything in it is out of range, unknown or given twice.
    explicit BlockSet(const std::vector<BlockType>& types, const BlockSetOptions& options = {});

    /// The number of ids, with air.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] Grid grid() const;

    /// Both throw an Error if the set has no such block.
    [[nodiscard]] BlockId id_of(std::string_view state) const;
    [[nodiscard]] const std::string& state_of(BlockId id) const;

private:
    friend struct detail::BlockSetState;

    BlockSet() = default;

    std::shared_ptr<const detail::BlockSetState> state_;
};

}  // namespace voxatlas
