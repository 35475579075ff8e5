#pragma once

#include <concepts>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxatlas/atlas/uv.hpp"
#include "voxatlas/blocks/block_set.hpp"
#include "voxatlas/blocks/face.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas {

class BlockRegistry;
struct Theme;
class VoxelWorld;
namespace detail {
struct WholeTiles;
}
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

struct TexturePackOptions {
    /// Packs, mod jars or the game's jar, to lie beneath the pack; the first is nearest the top. The word
    /// "game" is the newest version of Minecraft that the user has installed.
    std::vector<std::filesystem::path> bases;
    Warn warn;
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
    /// The same over other packs. gl::WorldView draws each block with the model that they give it.
    ///
    ///     TexturePack::open("my-pack.zip", TexturePackOptions{.bases = {"some-mod.jar", "game"}});
    template <std::same_as<TexturePackOptions> Options>
    [[nodiscard]] static TexturePack open(const std::filesystem::path& path, const Options& options) {
        return open_stack(path, options);
    }

    /// An atlas of your own for blocks of your own. Other blocks show its first tile.
    /// @throws Error if it does not divide into the whole tiles of `blocks.grid()`.
    [[nodiscard]] static TexturePack from_atlas(Image atlas, const BlockSet& blocks);

    /// The blocks that its layout defines, with their tiles in atlas().
    [[nodiscard]] BlockSet blocks() const;
    /// A set in which id i is `states[i - 1]`, with this pack's models and tiles: "minecraft:oak_fence".
    /// @throws Error if a state is malformed, air or given twice.
    [[nodiscard]] BlockSet blocks(const std::vector<std::string>& states) const;

    /// Its rows run from the top, so flip them for OpenGL. An animated tile shows its first frame, and a
    /// texture of another size than the tiles is scaled to one.
    [[nodiscard]] const Image& atlas() const;
    [[nodiscard]] Grid grid() const;

    /// `state` is as VoxelWorld gives it. An unknown block gets a stand-in, guessed from its name. Each call
    /// parses `state` again, so cache the result.
    [[nodiscard]] FaceTexture texture_of(std::string_view state, Face face) const;

private:
    friend class VoxelWorld;
    friend class gl::WorldView;

    TexturePack(std::shared_ptr<const Theme> theme, std::shared_ptr<const BlockRegistry> registry);

    // The public overload is a template, so that open(path, {}) still has one meaning.
    [[nodiscard]] static TexturePack open_stack(const std::filesystem::path& path,
                                                const TexturePackOptions& options);
    [[nodiscard]] const detail::WholeTiles& whole_tiles() const;

    std::shared_ptr<const Theme> theme_;
    std::shared_ptr<const BlockRegistry> registry_;
    std::shared_ptr<detail::WholeTiles> whole_tiles_;
};

}  // namespace voxatlas
