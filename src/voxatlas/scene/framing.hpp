#pragma once

#include <vector>

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// Moves `camera`, without turning it, so that all of `box` fills a picture whose width over height is
/// `aspect`. An orthographic camera has its height set too.
[[nodiscard]] Camera framing(Camera camera, const Box& box, double aspect);

/// Frames a world by its blocks, which fill much less of a picture than the box round them.
/// Loads only the columns that may reach the picture's edge. The world must outlive it.
class BlockFramer {
public:
    /// `box` holds all the blocks.
    BlockFramer(World& world, const Box& box);

    /// Moves a perspective `camera`, without turning it, so that the blocks are centred and fill the picture.
    [[nodiscard]] Camera frame(Camera camera, double aspect) const;

    /// `count` cameras that go once round the box's centre, starting with `camera`'s angles. They keep one
    /// distance and height, so that the build seems to turn in place, and none cuts it off.
    [[nodiscard]] std::vector<Camera> turntable(const Camera& camera, double aspect, int count) const;

    /// The box, drawn in along x and z until it is tight. It reads only the columns at the rim.
    [[nodiscard]] Box footprint() const;

private:
    /// How far the blocks reach past each side of a view whose eye is at the centre, in that order. Moving
    /// the eye toward a side by one block takes 1 from it.
    struct Overhang {
        double left;
        double right;
        double bottom;
        double top;
    };

    [[nodiscard]] Overhang overhang(const Camera& camera, glm::dvec2 spread) const;
    /// The largest product of `direction` with a point of a block, from the centre.
    [[nodiscard]] double reach(glm::dvec3 direction) const;

    World& world_;
    Box box_;
    glm::dvec3 centre_;
    std::vector<ColumnKey> columns_;
};

}  // namespace voxatlas
