#pragma once

#include <glm/mat3x3.hpp>
#include <optional>
#include <vector>

#include "voxatlas/scene/draw_list.hpp"
#include "voxatlas/scene/sky.hpp"

namespace voxatlas {

inline constexpr int kMostCascades = 4;

struct Sphere {
    glm::dvec3 centre{0};
    double radius = 0;
};

/// What a view's shadows depend on.
struct ShadowView {
    Camera camera;
    Sky sky;
    int texels = 1024;  ///< Along one side of a shadow map.
    /// The radius of a view that follows the eye. Nothing if all of the world is shown.
    std::optional<double> distance;
    /// What an orthographic view's one map covers. Left out: all that has a mesh.
    std::optional<Sphere> area;
};

/// One shadow map: a square across the sun's rays.
struct Cascade {
    double reach = 0;  ///< It serves what is nearer to the eye than this, and that no earlier cascade serves.
    double radius = 0;     ///< Half its side, in blocks.
    glm::dvec2 centre{0};  ///< In sun space.
    DrawList::Solid casters;
};

/// Cascaded shadow maps for one frame. Sun space has the eye at its origin, and z toward the sun or moon.
struct ShadowPlan {
    glm::dmat3 to_sun_space{1};
    double nearest = 0;             ///< The z of the caster that is nearest to the sun.
    double farthest = 0;            ///< That of the farthest receiver.
    std::vector<Cascade> cascades;  ///< None if nothing casts a shadow.

    /// From positions relative to the eye into a cascade's clip space.
    [[nodiscard]] glm::mat4 projection(const Cascade& cascade) const;
};

/// Chooses the cascades for the chunks that `seen` draws, and the quads that can shade them.
///
/// A cascade's size does not depend on where the camera looks, and its texels are fixed in the world, so
/// shadows do not crawl as the camera moves.
[[nodiscard]] ShadowPlan plan_shadows(const ChunkIndex& index, const DrawList& seen, const ShadowView& view);

}  // namespace voxatlas
