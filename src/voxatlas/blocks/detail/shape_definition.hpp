#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/detail/properties.hpp"
#include "voxatlas/blocks/shape.hpp"

namespace voxatlas::detail {

/// One entry of a shape's `parts`. docs/block-data.md says what each key means.
struct ShapePart {
    std::string condition;
    Element element;  ///< Each face's texture is still the name of a variable, and may be empty.
    std::vector<int> turns;
    bool joined = false;
    std::optional<Pass> pass;
    bool with_pack = false;
};

struct ShapeTurn {
    std::string condition;
    glm::vec3 degrees;
};

struct ShapeDefinition {
    std::vector<ShapePart> parts;
    Properties properties;
    std::vector<ShapeTurn> turns;
    std::string flip_if;
    bool locked = false;
    bool tilts = false;
    bool points_up = false;
    bool fixed = false;
    Joining joining = Joining::none;
};

using ShapeDefinitions = std::map<std::string, ShapeDefinition, std::less<>>;

/// Adds the shapes of one file of `assets/shapes`.
void read_shapes(std::string_view text, ShapeDefinitions& shapes);

/// How the faces of a block with that `fill` are drawn.
[[nodiscard]] Pass pass_of_fill(std::string_view fill);

/// What a block gives to its shapes.
struct ShapeDress {
    /// For a part's variable, which may be empty, and the side of its face.
    std::function<Material(const std::string& variable, Face side)> material;
    Pass pass = Pass::opaque;
    bool only_with_pack = false;  ///< Leave out all other parts.
};

/// The faces of a shape in one state, without those that its own parts hide.
[[nodiscard]] std::vector<ModelFace> bake_shape(const ShapeDefinition& definition, const BlockState& state,
                                                const ShapeDress& dress);

}  // namespace voxatlas::detail
