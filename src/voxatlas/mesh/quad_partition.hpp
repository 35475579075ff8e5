#pragma once

#include <span>
#include <vector>

#include "voxatlas/mesh/quad.hpp"
#include "voxatlas/simd/cell_mask.hpp"
#include "voxatlas/simd/isa.hpp"

namespace voxatlas {

/// Asks whether the cells in front of a quad are set in a mask. All the quads face one way.
struct FrontTest {
    const BitSlice* layers;  ///< 32 of them, in the layout of `axis`.
    int axis;
    int step;  ///< From a quad's cell to the one that is looked up, in the order of cell_of().
    /// A quad is left undecided if these bits of its cell equal `edge`.
    int edge_bits;
    int edge;
    /// Every cell in front must be set, and not only the first. Then `axis` is the quads' own, and those of
    /// more than three rows are left undecided.
    bool whole;
    bool first_if_set;  ///< Which answer puts a quad among the first.
};

/// The free room of an array that is filled from both ends.
struct QuadEnds {
    Quad* front;
    Quad* back;

    // The CPU cannot predict which end a quad belongs to, so it is written to both.
    void add(Quad quad, bool is_first) {
        *front = quad;
        back[-1] = quad;
        front += int{is_first};
        back -= int{!is_first};
    }
};

/// Adds each quad to one of `ends`, which have room for all, or to `undecided`. Every Isa gives the same
/// order.
void partition_quads(std::span<const Quad> quads, const FrontTest& test, QuadEnds& ends,
                     std::vector<Quad>& undecided, Isa isa);

}  // namespace voxatlas
