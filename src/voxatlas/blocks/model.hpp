#pragma once

#include <array>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/block_state.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas {

/// Elements are measured in sixteenths of a block, and so are their UVs.
inline constexpr int kModelUnits = 16;

/// The full name of one of the game's block textures.
[[nodiscard]] inline std::string block_texture(std::string_view name) {
    return std::string("minecraft:block/").append(name);
}

/// What one face of a model shows. A Theme turns it into a place in its atlas.
struct Material {
    std::string texture;      ///< "minecraft:block/stone". Empty if only a layout's row can dress the face.
    Face side = Face::north;  ///< Which face of that row it takes.
    bool tinted = false;      ///< Whether it takes its block's tint.

    /// Whether its texture is a sheet with all the faces of a model on it.
    [[nodiscard]] bool is_entity() const { return texture.starts_with("minecraft:entity/"); }
    bool operator==(const Material&) const = default;
};

/// One flat, one-sided piece of a model. Our shapes, a pack's JSON and a layout's blocks all bake to these.
struct ModelFace {
    std::array<glm::vec3, 4> corners;  ///< In blocks from the cell's lowest corner, clockwise from outside.
    std::array<glm::vec2, 4> uvs;      ///< From (0, 0) at the texture's top left to (1, 1).
    Material material;
    std::optional<Face> cull;  ///< A neighbour that covers this side of the cell hides the face.
    Pass pass = Pass::opaque;
    bool shaded = true;    ///< If not, it is lit as the ground is, whichever way it faces.
    bool occluded = true;  ///< Whether the blocks round it darken its corners.
    int emission = 0;      ///< Its least light level. It lights nothing else.

    bool operator==(const ModelFace&) const = default;
};

/// The faces of one block state.
struct BlockModel {
    struct Variant {
        std::vector<ModelFace> faces;
        int weight = 1;  ///< At least 1.

        bool operator==(const Variant&) const = default;
    };
    /// Never empty. One of its variants is drawn, picked by the block's position.
    using Part = std::vector<Variant>;

    std::vector<Part> parts;
    std::string name;  ///< For display: the files or shapes that it came from.
};

/// Models that take the place of the built-in ones, such as a pack's. Any thread may call it.
class ModelSource {
public:
    virtual ~ModelSource() = default;

    /// `state` has the game's defaults filled in. Nothing if there is no usable model for it.
    [[nodiscard]] virtual std::optional<BlockModel> model_of(const BlockState& state) const = 0;

    /// The names of the blocks that it may have models for, with their namespaces.
    [[nodiscard]] virtual std::vector<std::string> blocks() const = 0;
};

struct ElementFace {
    Material material;  ///< bake() sets its side.
    /// Left, top, right and bottom. Left out: the part that a whole cube would show there.
    std::optional<glm::vec4> uv;
    int quarter_turns = 0;  ///< Of the picture, clockwise.
    std::optional<Face> cull;
    Pass pass = Pass::opaque;
};

/// A box of a model before it is baked. It may be flat, or inside out.
struct Element {
    glm::vec3 from{0};
    glm::vec3 to{kModelUnits};
    std::array<std::optional<ElementFace>, 6> faces;  ///< By Face.
    glm::mat4 transform{1};                           ///< Moves it once its faces have their UVs.
    bool shaded = true;
    bool occluded = true;
    int emission = 0;
};

/// An Element::transform: counter-clockwise about x, then y, then z, by `degrees`. `rescale` first stretches
/// each axis so that the turned element is as wide as before.
[[nodiscard]] glm::mat4 rotation_about(glm::vec3 origin, glm::vec3 degrees, bool rescale = false);

/// A turn of a whole model: clockwise about x, then y, then z, seen from the positive end of each.
[[nodiscard]] glm::mat3 clockwise_turn(glm::vec3 degrees);

/// The faces of `elements`, turned about the cell's centre. Faces with no area are left out. With `uv_lock`,
/// which needs whole quarter turns, textures keep to the world's axes.
[[nodiscard]] std::vector<ModelFace> bake(std::span<const Element> elements,
                                          const glm::mat3& turn = glm::mat3(1), bool uv_lock = false);

/// The direction that a face looks in, of unit length.
[[nodiscard]] glm::vec3 normal_of(const ModelFace& face);

/// The side whose normal is nearest to `direction`.
[[nodiscard]] Face nearest_side(glm::vec3 direction);

/// Corner 0 to 3 of one side of a box.
[[nodiscard]] glm::vec3 box_corner(glm::vec3 from, glm::vec3 to, Face side, int corner);

/// Where a point of a cell lies on the texture that a whole cube would show on `side`. Both run from 0 to 1.
[[nodiscard]] glm::vec2 place_on_side(glm::vec3 point, Face side);

}  // namespace voxatlas
