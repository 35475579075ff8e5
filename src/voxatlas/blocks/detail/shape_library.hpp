#pragma once

#include <array>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/block_state.hpp"
#include "voxatlas/blocks/shape.hpp"

namespace voxatlas::detail {

/// One entry of a shape's `parts`. `assets/shapes.toml` says what each field means.
struct ShapePart {
    std::string condition;
    glm::ivec3 low{0}, high{0};
    std::optional<std::array<glm::ivec3, 3>> sheet;  ///< In place of the box: corners 0, 1 and 3.
    std::vector<Face> sides, mirrored;
    std::optional<Face> tile;
    std::optional<glm::ivec4> side_window, end_window;
    glm::ivec3 shift{0};
    int lean = 0;
    std::vector<int> turns;
    bool joined = false;
};

struct ShapeDefinition {
    std::vector<ShapePart> parts;
    std::string flip_if, top_tile_if;
    bool locked = false;
    bool tilts = false;
    bool fixed = false;
    Joining joining = Joining::none;
    std::vector<std::string> properties;  ///< Those that it reads, so that other states share one Shape.
};

/// Makes the shape of each state once. Safe across threads.
class ShapeLibrary {
public:
    /// `definitions` is the text of a file like `assets/shapes.toml`.
    explicit ShapeLibrary(std::string_view definitions);

    [[nodiscard]] const Shape& get(const std::string& name, const BlockState& state, Pass pass,
                                   bool wet) const;

private:
    const Shape& find_or_make(const std::string& name, const BlockState& state, Pass pass, bool wet) const;

    std::map<std::string, ShapeDefinition> definitions_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, Shape> shapes_;
};

/// The faces of a definition in one state, without those that its own parts hide.
[[nodiscard]] std::vector<ShapeFace> build_faces(const ShapeDefinition& definition, const BlockState& state);

}  // namespace voxatlas::detail
