#include "voxatlas/scene/draw_list.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "voxatlas/scene/horizon_culler.hpp"
#include "voxatlas/scene/portal_culler.hpp"
#include "voxatlas/scene/quad_culler.hpp"

namespace voxatlas {
namespace {

// From this share of the reach of full detail, leaves are drawn as far cubes: without holes or inner faces.
constexpr double kSolidLeavesFrom = 0.4;

// The near plane moves out as the view deepens, to keep far cells apart in the depth buffer, but never so far
// that it would cut the wall beside a walker.
constexpr double kNearest = 0.05;
constexpr double kNearestInDeepView = 0.15;
constexpr double kMostDepthRatio = 16384;

/// Tests boxes against the frustum, and keeps the range of depths of those that pass.
class DepthFitter {
public:
    explicit DepthFitter(const CullView& view) : view_(view), frustum_(view.camera, view.aspect, view.part) {}

    bool admit(const Box& box) {
        if (!frustum_.may_see(box)) return false;
        const auto [nearest, farthest] = frustum_.depth_range(box);
        nearest_ = std::min(nearest_, nearest);
        farthest_ = std::max(farthest_, farthest);
        return true;
    }

    [[nodiscard]] double least_near_plane() const {
        return std::clamp(farthest_ / kMostDepthRatio, kNearest, kNearestInDeepView);
    }

    // OpenGL 3.3 has no better use of its depth bits than planes that fit.
    [[nodiscard]] glm::mat4 view_projection() const {
        const double near_plane = std::max(0.9 * std::min(nearest_, farthest_) - 1, least_near_plane());
        return view_.part.crop() *
               view_.camera.view_projection(view_.aspect, near_plane, 1.01 * farthest_ + 1);
    }

private:
    const CullView& view_;
    Frustum frustum_;
    double nearest_ = std::numeric_limits<double>::max();
    double farthest_ = 0;
};

struct ChunkInFrustum {
    ChunkPlace place;
    const ChunkLayout* layout;
    int node;   // In the portal graph.
    int steps;  // From the eye's chunk, along the axes.
};

// Parallel rays come from an eye that is far behind the camera.
glm::ivec3 eye_block_of(const Camera& camera) {
    constexpr double kFarBehind = 1e6;
    return glm::floor(camera.ortho_height ? camera.position - camera.forward() * kFarBehind
                                          : camera.position);
}

glm::ivec3 cell_from_chunk(const ChunkPlace& chunk, glm::ivec3 block) {
    const ChunkKey key(chunk.column.column.x, chunk.y, chunk.column.column.y);
    return (block >> cell_bits(chunk.column.level)) - key * kChunkSide;
}

std::vector<ChunkInFrustum> chunks_near_to_far(const ChunkIndex& index, const Camera& camera,
                                               DepthFitter& depths) {
    const glm::ivec3 eye = eye_block_of(camera);
    const std::vector<PortalGraph::Node>& nodes = index.portals().nodes();
    std::vector<ChunkInFrustum> chunks;
    for (int node = 0; node < std::ssize(nodes); ++node) {
        const LodKey key = nodes[node].regions->key;
        for (const auto& [y, layout] : index.chunks_of(key)) {
            if (!depths.admit(layout.box)) continue;
            const ChunkPlace place{key, y};
            const glm::ivec3 steps = glm::abs(chunk_of(cell_from_chunk(place, eye)));
            chunks.push_back({place, &layout, node, steps.x + steps.y + steps.z});
        }
    }
    // Along a ray, levels only rise, and so do the steps from the eye's chunk: this is exact for blending.
    // Ties go by place, so that a picture does not depend on which worker finished first.
    std::ranges::sort(chunks, {}, [](const ChunkInFrustum& chunk) {
        const LodKey key = chunk.place.column;
        return std::tuple(key.level, chunk.steps, key.column.x, chunk.place.y, key.column.y);
    });
    return chunks;
}

bool may_face_the_eye(const Camera& camera, const Box& box, Face face) {
    constexpr double kEdgeOn = 1e-9;  // The cosine of a right angle does not come out as 0.
    const int axis = axis_of(face);
    if (camera.ortho_height) return camera.forward()[axis] * sign_of(face) < -kEdgeOn;
    return sign_of(face) > 0 ? camera.position[axis] > box.min[axis] : camera.position[axis] < box.max[axis];
}

// 1 at the distance `end`, and 0 if there is none.
double share_of_distance(const CullView& view, const Box& box, std::optional<double> end) {
    if (!end || view.camera.ortho_height) return 0;
    const glm::dvec3 eye = view.camera.position;
    const glm::dvec3 nearest = glm::clamp(eye, glm::dvec3(box.min), glm::dvec3(box.max));
    return glm::distance(eye, nearest) / *end;
}

std::vector<PlacedOccluders> occluders_under(std::span<const ChunkInFrustum> chunks,
                                             const ChunkIndex& index) {
    std::vector<PlacedOccluders> columns;
    std::vector<bool> is_listed(index.portals().nodes().size());
    for (const ChunkInFrustum& chunk : chunks) {
        if (!is_listed[chunk.node])
            columns.push_back({chunk.place.column, &index.occluders_of(chunk.place.column)});
        is_listed[chunk.node] = true;
    }
    return columns;
}

void drop_hidden_by_hills(std::vector<ChunkInFrustum>& chunks, std::span<const PlacedOccluders> hills,
                          glm::dvec3 eye) {
    std::vector<Box> boxes;
    boxes.reserve(chunks.size());
    for (const ChunkInFrustum& chunk : chunks) boxes.push_back(chunk.layout->box);
    const std::vector<bool> hidden = find_hidden_by_hills(eye, hills, boxes);
    std::vector<ChunkInFrustum> kept;
    for (std::size_t number = 0; number < chunks.size(); ++number) {
        if (!hidden[number]) kept.push_back(chunks[number]);
    }
    chunks = std::move(kept);
}

// A ray that comes down from the sky stays in the air that is open to it.
void hide_indoors_from_above(const ChunkIndex& index, const Camera& camera,
                             std::vector<ColumnVisibility>& visible) {
    const std::vector<PortalGraph::Node>& nodes = index.portals().nodes();
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const std::map<int, ChunkLayout>& chunks = index.chunks_of(nodes[node].regions->key);
        if (!chunks.empty() && chunks.rbegin()->second.box.max.y < camera.position.y)
            visible[node].indoors = {};
    }
}

void add_chunk(const ChunkInFrustum& chunk, const PortalGraph::Node& node, const ColumnVisibility& visible,
               const CullView& view, DrawList& list) {
    const ChunkLayout& layout = *chunk.layout;
    const double share = share_of_distance(view, layout.box, view.full_detail_within);
    const bool is_small =
        view.small_blocks_from == 0.0 || share_of_distance(view, layout.box, view.small_blocks_from) > 1;
    const bool solid_leaves = is_small || share > kSolidLeavesFrom;
    const bool is_far = share > 1 || chunk.place.column.level > 0;
    const bool outdoors = visible.outdoors.touches(layout.box);
    const bool indoors = visible.indoors.touches(layout.box);
    const bool inside = outdoors || indoors;
    const auto touches = [&](const HeightRange& heights) { return heights.touches(layout.box); };
    if (inside || layout.overhangs || std::ranges::any_of(visible.borders, touches))
        list.boxes.push_back(layout.box);

    DrawList::SolidPass& opaque = list.solid[static_cast<int>(Pass::opaque)];
    DrawList::SolidPass& cutout = list.solid[static_cast<int>(Pass::cutout)];
    std::vector<QuadRange>& opaque_cubes = is_far || is_small ? opaque.far_cubes : opaque.cubes;
    for (const Face face : kFaces) {
        if (!may_face_the_eye(view.camera, layout.box, face)) continue;
        const auto add = [&](QuadGroup group, std::vector<QuadRange>& ranges) {
            add_range(ranges, cubes_in(chunk.place, layout, face, group));
        };
        const bool border = visible.borders[index_of(face)].touches(layout.box);
        if (outdoors) add(QuadGroup::outdoors, opaque_cubes);
        if (border) add(QuadGroup::border, opaque_cubes);
        if (indoors) add(QuadGroup::indoors, opaque_cubes);
        if (border && node.sides[index_of(face)].unmatched) add(QuadGroup::seam, opaque_cubes);
        if (!inside) continue;
        add(QuadGroup::glass, cutout.cubes);
        add(QuadGroup::outer_leaves, solid_leaves ? opaque.far_cubes : cutout.cubes);
        if (!solid_leaves) add(QuadGroup::inner_leaves, cutout.cubes);
    }

    if (!inside && !layout.overhangs) return;
    add_range(opaque.shapes, shapes_in(chunk.place, layout, Pass::opaque));
    if (!is_far) add_range(cutout.shapes, shapes_in(chunk.place, layout, Pass::cutout));
    list.blended.push_back(chunk.place);
}

std::vector<const Billboard*> billboards_far_to_near(std::span<const Billboard> billboards,
                                                     const Camera& camera, DepthFitter& depths) {
    std::vector<const Billboard*> seen;
    for (const Billboard& billboard : billboards) {
        if (depths.admit(bounds_of(billboard))) seen.push_back(&billboard);
    }
    std::ranges::stable_sort(seen, std::greater(), [&](const Billboard* billboard) {
        return glm::dot(billboard->position, camera.forward());
    });
    return seen;
}

}  // namespace

glm::ivec3 ChunkPlace::eye_cell(const Camera& camera) const {
    return cell_from_chunk(*this, eye_block_of(camera));
}

QuadRange cubes_in(const ChunkPlace& chunk, const ChunkLayout& layout, Face face, QuadGroup group) {
    const int range = ChunkLayout::range_of(face, group);
    return {chunk, layout.cube_starts[range], layout.cube_starts[range + 1]};
}

QuadRange shapes_in(const ChunkPlace& chunk, const ChunkLayout& layout, Pass pass) {
    const int number = static_cast<int>(pass);
    return {chunk, layout.shape_starts[number], layout.shape_starts[number + 1]};
}

void add_range(std::vector<QuadRange>& ranges, const QuadRange& range) {
    if (range.begin == range.end) return;
    if (!ranges.empty() && ranges.back().chunk == range.chunk && ranges.back().end == range.begin) {
        ranges.back().end = range.end;
    } else {
        ranges.push_back(range);
    }
}

DrawList cull(const ChunkIndex& index, const CullView& view, std::span<const Billboard> billboards) {
    DepthFitter depths(view);
    DrawList list{.billboards = billboards_far_to_near(billboards, view.camera, depths)};
    std::vector<ChunkInFrustum> chunks = chunks_near_to_far(index, view.camera, depths);
    list.chunks_in_frustum = chunks.size();
    list.view_projection = depths.view_projection();

    const PortalGraph& graph = index.portals();
    std::vector<ColumnVisibility> visible =
        view.portals ? cull_through_portals(graph, view.camera, view.aspect, depths.least_near_plane())
                     : std::vector(graph.nodes().size(), ColumnVisibility::everything());
    if (view.portals && looks_straight_down(view.camera))
        hide_indoors_from_above(index, view.camera, visible);
    const bool hills_hide =
        view.portals && can_hide_from(graph, view.camera, view.aspect, depths.least_near_plane());
    const std::vector<PlacedOccluders> hills =
        hills_hide ? occluders_under(chunks, index) : std::vector<PlacedOccluders>();
    if (hills_hide) drop_hidden_by_hills(chunks, hills, view.camera.position);
    for (const ChunkInFrustum& chunk : chunks)
        add_chunk(chunk, graph.nodes()[chunk.node], visible[chunk.node], view, list);
    if (hills_hide && index.keeps_cubes()) cull_quads(index, view, hills, list);
    std::ranges::reverse(list.blended);
    return list;
}

}  // namespace voxatlas
