#pragma once

#include <array>
#include <vector>

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/scene/portal_graph.hpp"

namespace voxatlas {

/// The blocks from `bottom` up to `top`.
struct HeightRange {
    int bottom = 0;
    int top = 0;

    void add(const Box& box);
    [[nodiscard]] bool touches(const Box& box) const {
        return bottom < top && box.min.y <= top && box.max.y >= bottom;
    }
};

/// The heights at which each part of one column may be seen.
struct ColumnVisibility {
    HeightRange outdoors;
    HeightRange indoors;
    std::array<HeightRange, 6> borders;  ///< By Face.

    [[nodiscard]] static ColumnVisibility everything();
};

/// Whether opaque cubes hide what is behind them: not from inside one, or in an orthographic view.
[[nodiscard]] bool can_hide_from(const PortalGraph& graph, const Camera& camera, double aspect,
                                 double near_plane);

/// Finds what opaque cubes hide: caves from above, and the land from a cave. It never hides what could be
/// seen, and hides nothing unless can_hide_from() says so.
///
/// `near_plane` is the nearest that the near plane may be. The result is in the order of the graph's nodes.
[[nodiscard]] std::vector<ColumnVisibility> cull_through_portals(const PortalGraph& graph,
                                                                 const Camera& camera, double aspect,
                                                                 double near_plane);

}  // namespace voxatlas
