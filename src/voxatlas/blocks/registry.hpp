#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/block.hpp"
#include "voxatlas/blocks/block_set.hpp"
#include "voxatlas/blocks/model.hpp"

namespace voxatlas {

namespace detail {
class BlockDefinitions;
}

/// A block that a layout or a game adds. It wears the row of the texture map that has its name.
struct CustomBlock {
    std::string name;            ///< With its namespace: "mygame:ruby".
    std::string shape = "cube";  ///< One of BlockRegistry::shape_names().
    Fill fill = Fill::opaque;    ///< Opaque, leaves, glass or blended.
    int light = 0;
    std::vector<BlockBox> boxes;  ///< In place of the shape.

    bool operator==(const CustomBlock&) const = default;
};

struct RegistryOptions {
    std::vector<CustomBlock> blocks;
    std::shared_ptr<const ModelSource> models;  ///< They take the place of the built-in ones.
};

/// Says what each block state is: the built-in blocks, and what `options` add. It never changes, so any
/// thread may use it.
class BlockRegistry {
public:
    /// @throws Error if a custom block has an unknown shape.
    explicit BlockRegistry(RegistryOptions options = {});
    ~BlockRegistry();

    /// Bakes the state's model. Never fails: a name that it does not know gets a stand-in, guessed from its
    /// words.
    [[nodiscard]] Block resolve(std::string_view text) const;

    /// A state for each block that looks unlike the others, with related ones together. The custom blocks and
    /// those of a model source come first.
    [[nodiscard]] std::vector<std::string> catalogue() const;

    /// None for a stand-in. A model source does not list them, so its own blocks get those that are usual for
    /// their name, and `facing` and `axis`, as far as they change the model.
    [[nodiscard]] Properties properties_of(std::string_view name) const;

    /// For a state that a programmer wrote, where a stand-in would hide a slip.
    /// @throws Error if it is malformed; or if it is in the namespace of a custom block, and names an unknown
    /// block or an unknown value of a known property.
    void require_valid(std::string_view text) const;

    [[nodiscard]] const RegistryOptions& options() const { return options_; }

    /// The names of the built-in blocks, without their namespace, in the catalogue's order.
    [[nodiscard]] static std::vector<std::string> builtin_names();
    /// The textures that the built-in model of one of those shows in any state: "minecraft:block/stone".
    [[nodiscard]] static std::set<std::string> builtin_textures(std::string_view name);
    /// `state` with the game's default for each property that it lacks, if it is of a built-in block.
    [[nodiscard]] static BlockState with_defaults(BlockState state);
    /// The shapes that a custom block may have.
    [[nodiscard]] static std::vector<std::string> shape_names();

private:
    RegistryOptions options_;
    std::unique_ptr<detail::BlockDefinitions> custom_;
};

/// A registry of only the built-in blocks.
[[nodiscard]] std::shared_ptr<const BlockRegistry> make_builtin_registry();

/// What a .vox file says of one colour, besides the colour.
struct VoxMaterial {
    int clear = 0;  ///< How much shows through it, in percent.
    int light = 0;  ///< As in Block.
};

/// The state of colour `index` (1 to 255) in a .vox file.
[[nodiscard]] std::string vox_colour_state(int index, const VoxMaterial& material = {});
/// The inverse, for a block that is such a colour.
[[nodiscard]] VoxMaterial vox_material_of(std::string_view state);

}  // namespace voxatlas
