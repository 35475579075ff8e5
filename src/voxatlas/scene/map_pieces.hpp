#pragma once

#include <optional>

#include "voxatlas/image/editing.hpp"
#include "voxatlas/scene/cascades.hpp"
#include "voxatlas/scene/lod_plan.hpp"

namespace voxatlas {

/// Splits an orthographic picture of a large world into pieces that each show a bounded part of it.
class MapPieces {
public:
    /// `blocks` is the box round the world, and `level` the level of detail of most of it.
    /// `to_sun` is left out if there are no shadows.
    MapPieces(const Camera& camera, glm::ivec2 picture, const Box& blocks, int level,
              std::optional<glm::dvec3> to_sun);

    /// False if the world is small enough to be meshed at once.
    [[nodiscard]] bool is_needed() const;
    /// In pixels.
    [[nodiscard]] glm::ivec2 largest_piece() const;

    /// The columns that a piece shows, and those that may cast a shadow into it.
    [[nodiscard]] PlanArea columns_for(const Rect& piece) const;
    /// Holds all that a piece shows. Its radius depends only on the piece's size.
    [[nodiscard]] Sphere sphere_round(const Rect& piece) const;

private:
    /// How long a ray stays among the blocks at most.
    [[nodiscard]] double ray_length() const;

    Camera camera_;
    glm::ivec2 picture_;
    Box blocks_;
    double column_side_;  // In blocks.
    double pixel_;        // The same.
    glm::ivec3 shadow_;   // From a block to the end of its longest shadow.
    bool has_shadows_;
};

}  // namespace voxatlas
