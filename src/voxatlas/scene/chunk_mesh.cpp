#include "voxatlas/scene/chunk_mesh.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace voxatlas {
namespace {

Box box_round(const MeshView& view, const Chunk& chunk, std::span<const Quad> seams) {
    glm::ivec3 low(kChunkSide);
    glm::ivec3 high(0);
    const auto take = [&](std::span<const Quad> quads) {
        for (const Quad& quad : quads) {
            low = glm::min(low, quad.position());
            high = glm::max(high, quad.face_at(quad.width() - 1, quad.height() - 1).position() + 1);
        }
    };
    take(seams);
    for (const PassQuads& pass : view.passes) {
        take(pass.quads);
        for (const ShapeQuad& quad : pass.shapes) {
            const auto reach = static_cast<int>(std::ceil(chunk.shape(quad.cell())->reach));
            low = glm::min(low, quad.position() - reach);
            high = glm::max(high, quad.position() + 1 + reach);
        }
    }
    return {low, high};
}

bool overhangs(const ShapeQuad& quad, const Chunk& chunk) {
    const Shape& shape = *chunk.shape(quad.cell());
    return shape.reach > 0 && std::ranges::any_of(quad.corners(shape), [&](glm::vec3 corner) {
               const glm::vec3 place = glm::vec3(quad.position()) + corner;
               return std::min(place.x, place.z) < 0 || std::max(place.x, place.z) > kChunkSide;
           });
}

// The cells in front of a quad touch, so they are all in one air region.
QuadGroup group_of(const Quad& quad, const AirRegions& regions, int chunk_y) {
    const glm::ivec3 front = quad.position() + normal_of(quad.face());
    if (is_outside_column(front)) return QuadGroup::border;
    return regions.is_outdoors(front + glm::ivec3(0, chunk_y * kChunkSide, 0)) ? QuadGroup::outdoors
                                                                               : QuadGroup::indoors;
}

QuadGroup cutout_group_of(const Quad& quad, const Neighbourhood& chunks) {
    if (chunks.centre().fill(quad.cell()) != Fill::leaves) return QuadGroup::glass;
    for (int v = 0; v < quad.height(); ++v) {
        for (int u = 0; u < quad.width(); ++u) {
            const glm::ivec3 front = quad.face_at(u, v).position() + normal_of(quad.face());
            // The next column may be coarse, and have no leaves there.
            if (is_outside_column(front) || chunks.fill(front) != Fill::leaves)
                return QuadGroup::outer_leaves;
        }
    }
    return QuadGroup::inner_leaves;
}

}  // namespace

std::size_t ColumnMesh::bytes() const {
    std::size_t sum = 0;
    for (const ChunkMesh& chunk : chunks) sum += chunk.bytes();
    return sum;
}

ChunkMesh arrange_mesh(const MeshView& view, const Neighbourhood& chunks, std::span<const Quad> seams,
                       const AirRegions& regions, int chunk_y) {
    Box cells = box_round(view, chunks.centre(), seams);
    cells.min.y += chunk_y * kChunkSide;
    cells.max.y += chunk_y * kChunkSide;
    ChunkMesh mesh{.layout = {.y = chunk_y, .box = regions.key.in_world(cells)},
                   .blended = BlendedFaces(view.passes[static_cast<int>(Pass::blended)])};
    ChunkLayout& layout = mesh.layout;

    // A counting sort, by range.
    const std::span opaque = view.passes[static_cast<int>(Pass::opaque)].quads;
    const std::span cutout = view.passes[static_cast<int>(Pass::cutout)].quads;
    std::vector<std::uint8_t> ranges;
    ranges.reserve(opaque.size() + seams.size() + cutout.size());
    for (const Quad& quad : opaque)
        ranges.push_back(ChunkLayout::range_of(quad.face(), group_of(quad, regions, chunk_y)));
    for (const Quad& quad : seams) ranges.push_back(ChunkLayout::range_of(quad.face(), QuadGroup::seam));
    for (const Quad& quad : cutout)
        ranges.push_back(ChunkLayout::range_of(quad.face(), cutout_group_of(quad, chunks)));
    for (const std::uint8_t range : ranges) ++layout.cube_starts[range + 1];
    std::partial_sum(layout.cube_starts.begin(), layout.cube_starts.end(), layout.cube_starts.begin());
    mesh.cubes.resize(ranges.size());
    auto next = layout.cube_starts;
    std::size_t number = 0;
    for (const std::span<const Quad> part : {opaque, seams, cutout}) {
        for (const Quad& quad : part) {
            const int range = ranges[number++];
            mesh.cubes[next[range]++] = quad;
        }
    }

    for (int pass = 0; pass < kPasses; ++pass) {
        const std::span shapes = view.passes[pass].shapes;
        layout.overhangs |= std::ranges::any_of(
            shapes, [&](const ShapeQuad& quad) { return overhangs(quad, chunks.centre()); });
        if (pass >= kSolidPasses) continue;
        mesh.shapes.insert(mesh.shapes.end(), shapes.begin(), shapes.end());
        layout.shape_starts[pass + 1] = mesh.shapes.size();
    }
    return mesh;
}

}  // namespace voxatlas
