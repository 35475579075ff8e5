#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "voxatlas/atlas/uv.hpp"
#include "voxatlas/blocks/face.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas {

class BlockRegistry;
struct Theme;
class VoxelWorld;
namespace gl {
class WorldView;
}

/// How one face of a block looks.
struct FaceTexture {
    Tile tile;
    std::optional<Tile> overlay;  ///< Drawn over `tile`. If there is one, only it takes the tint.
    Rgba tint = kWhite;           ///< To multiply by: grass and leaves are often painted grey.
    int quarter_turns = 0;        ///< Clockwise.
};

/// One atlas, and the tile of every block's faces in it. It never changes, so copies and threads share it.
///
///     const TexturePack pack = TexturePack::open("my-pack.zip");
///     const Tile tile = pack.texture_of("minecraft:oak_log[axis=x]", Face::top).tile;
///     const glm::vec2 top_left = convert_to_uv(0, from_bottom(tile, pack.grid()), pack.grid());
class TexturePack {
public:
    /// Our own default. In `voxatlas::io`.
    [[nodiscard]] static TexturePack builtin();

    /// An atlas image, with any layout file beside it; a Minecraft, ClassiCube or Luanti pack, zipped or not;
    /// a folder of tiles; or a sprite library. What it lacks comes from builtin(), and `warn` is called for
    /// each file that could not be used. In `voxatlas::io`.
    /// @throws Error if it is missing or damaged, or an atlas image does not divide into whole tiles.
    [[nodiscard]] static TexturePack open(const std::filesystem::path& path, const Warn& warn = {});

    /// Its rows run from the top, so flip them for OpenGL. An animated tile shows its first frame.
    [[nodiscard]] const Image& atlas() const;
    [[nodiscard]] Grid grid() const;

    /// `state` is as VoxelWorld gives it. An unknown block gets a stand-in, guessed from its name. Each call
    /// parses `state` again, so cache the result.
    [[nodiscard]] FaceTexture texture_of(std::string_view state, Face face) const;

private:
    friend class VoxelWorld;
    friend class gl::WorldView;

    TexturePack(std::shared_ptr<const Theme> theme, std::shared_ptr<const BlockRegistry> registry)
        : theme_(std::move(theme)), registry_(std::move(registry)) {}

    std::shared_ptr<const Theme> theme_;
    std::shared_ptr<const BlockRegistry> registry_;
};

}  // namespace voxatlas
