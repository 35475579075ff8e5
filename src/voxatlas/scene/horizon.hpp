#pragma once

#include <vector>

#include "voxatlas/scene/occluders.hpp"

namespace voxatlas {

/// One column's solid ground, and where it is.
struct PlacedOccluders {
    LodKey key;
    const Occluders* occluders;
};

/// For each narrow wedge round the eye, the range of slopes that the ground so far blocks (Downs, Moller and
/// Sequin, "Occlusion Horizons for Driving through Urban Scenery", 2001). It answers only for boxes that are
/// farther away, across the ground, than all that has been added.
class Horizon {
public:
    /// Rises over runs, from the eye. Empty by default.
    struct SlopeRange {
        float low = 0;
        float high = -1e30F;
    };

    explicit Horizon(glm::dvec3 eye);

    void add(const PlacedOccluders& column);

    [[nodiscard]] bool hides(const Box& box) const;
    /// Nothing in `box` that reaches this height is hidden.
    [[nodiscard]] double highest_hidden_in(const Box& box) const;

private:
    glm::dvec3 eye_;
    std::vector<SlopeRange> blocked_;  // By wedge.
};

}  // namespace voxatlas
