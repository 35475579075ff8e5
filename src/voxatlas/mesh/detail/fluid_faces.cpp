#include "voxatlas/mesh/detail/fluid_faces.hpp"

#include <algorithm>

namespace voxatlas::detail {
namespace {

constexpr int kStillHeight = kBrimHeight - 1;

int fluid_height_in(const Neighbourhood& chunks, glm::ivec3 position, Fluid fluid) {
    const Chunk::Kind& kind = chunks.kind(position);
    if (kind.fluid != fluid) return 0;
    const Chunk::Kind& above = chunks.kind(position + normal_of(Face::top));
    // The lighter does not lower still water under an opaque block.
    if (above.fluid == fluid || (kind.fluid_level == 0 && above.fill == Fill::opaque)) return kBrimHeight;
    return kind.fluid_level == kFallingLevel ? kStillHeight : kStillHeight - kind.fluid_level;
}

// `corner` is the cell that has it as its lowest x and z.
int fluid_height_at(const Neighbourhood& chunks, glm::ivec3 corner, Fluid fluid) {
    int height = 0;
    for (int i = 0; i < 4; ++i)
        height = std::max(height, fluid_height_in(chunks, corner - glm::ivec3(i % 2, 0, i / 2), fluid));
    return height;
}

bool is_over_still_fluid(const Neighbourhood& chunks, glm::ivec3 position, Fluid fluid) {
    const Chunk::Kind& below = chunks.kind(position + normal_of(Face::bottom));
    return below.fluid == fluid && below.fluid_level == 0;
}

}  // namespace

void add_fluid_faces(const Neighbourhood& chunks, glm::ivec3 position, std::vector<ShapeQuad>& out) {
    const Fluid fluid = chunks.kind(position).fluid;
    for (const Face side : kFaces) {
        const glm::ivec3 beside = position + normal_of(side);
        const Chunk::Kind& other = chunks.kind(beside);
        if (other.fill == Fill::opaque && side != Face::top) continue;
        // Beside a fall, the surface of a pool is lower than the cell. A strip closes the step.
        const bool meets_pool = axis_of(side) != 1 && other.fluid_level == 0 &&
                                fluid_height_in(chunks, beside, fluid) == kStillHeight;
        if (other.fluid == fluid && !meets_pool) continue;

        // Where it lands on a pool, its sides reach down to that surface.
        const bool lands = axis_of(side) != 1 && is_over_still_fluid(chunks, position, fluid) &&
                           is_over_still_fluid(chunks, beside, fluid);
        const int foot = meets_pool ? kStillHeight : lands ? kPoolBelowHeight : 0;
        std::array<int, 4> heights{};
        for (int corner = 0; corner < 4; ++corner) {
            const glm::ivec3 place(box_corner(glm::vec3(0), glm::vec3(1), side, corner));
            heights[corner] =
                place.y == 0 ? foot
                             : fluid_height_at(chunks, position + glm::ivec3(place.x, 0, place.z), fluid);
        }
        if (meets_pool && std::ranges::max(heights) == foot) continue;
        out.emplace_back(cell_of(position), chunks.block(position), side, heights);
    }
}

}  // namespace voxatlas::detail
