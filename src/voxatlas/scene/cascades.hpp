#pragma once

#include <glm/mat3x3.hpp>
#include <optional>
#include <vector>

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/scene/sky.hpp"
#include "voxatlas/world/coordinates.hpp"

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
    int texels = 1024;  ///< Across a cascade.
    /// The radius of a view that follows the eye. Nothing if all of the world is shown.
    std::optional<double> distance;
    /// What an orthographic view's one map covers. Left out: all that has a mesh.
    std::optional<Sphere> area;
};

/// The rotation from the world into sun space, where z points toward the sun or moon.
[[nodiscard]] glm::dmat3 sun_space_of(const Sky& sky);

/// A box in sun space.
struct SunBounds {
    glm::dvec3 min{0};
    glm::dvec3 max{0};

    [[nodiscard]] static SunBounds of(const Box& box, const glm::dmat3& to_sun_space);
};

/// The part of a view that one shadow map serves: what is nearer to the eye than `reach`, and that no finer
/// cascade serves.
struct Cascade {
    double reach = 0;
    glm::dvec2 centre{0};  ///< Of a square in sun space that holds all of that.
    double radius = 0;     ///< Half its side, in blocks.
};

/// From the widest to the finest. `whole` holds all that has a mesh. A cascade's size does not depend on
/// where the camera looks.
[[nodiscard]] std::vector<Cascade> choose_cascades(const ShadowView& view, const Box& whole);

}  // namespace voxatlas
