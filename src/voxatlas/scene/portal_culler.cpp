// The search starts in the eye's air region and spreads through the portals of each column into the next,
// only away from the eye. Each portal narrows it to that portal's part of the picture (Luebke and Georges,
// "Portals and Mirrors", 1995).

#include "voxatlas/scene/portal_culler.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

#include "voxatlas/scene/frustum.hpp"

namespace voxatlas {
namespace {

/// Part of the picture, which runs from -1 to 1 each way. Empty by default.
struct ScreenRect {
    glm::dvec2 low{1e30};
    glm::dvec2 high{-1e30};

    [[nodiscard]] bool empty() const { return low.x > high.x || low.y > high.y; }
    [[nodiscard]] ScreenRect clipped_to(const ScreenRect& other) const {
        return {glm::max(low, other.low), glm::min(high, other.high)};
    }
    /// Returns whether it grew.
    bool widen(const ScreenRect& more) {
        const ScreenRect both{glm::min(low, more.low), glm::max(high, more.high)};
        return std::exchange(*this, both) != both;
    }
    bool operator==(const ScreenRect&) const = default;
};

constexpr ScreenRect kWholePicture{{-1, -1}, {1, 1}};

// Which end of each axis one of a box's eight corners lies at.
glm::bvec3 ends_of_corner(int corner) { return {(corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0}; }

// The part of `box` that lies beside `other`, across a side.
Box facing_part(const Box& box, Box other, Face side) {
    const int axis = axis_of(side);
    other.min[axis] = box.min[axis];
    other.max[axis] = box.max[axis];
    return intersection(box, other);
}

bool share_a_cell(const BitSlice& a, const BitSlice& b) {
    BitRow both = 0;
    for (int y = 0; y < kChunkSide; ++y) both |= a[y] & b[y];
    return both != 0;
}

// As AirRegions takes it.
glm::ivec3 cell_in_column(LodKey key, glm::ivec3 block) {
    const glm::ivec3 cell = block >> cell_bits(key.level);
    return cell - glm::ivec3(key.column.x, 0, key.column.y) * kChunkSide;
}

// Whether no opaque cube lies within `reach` of the eye, where the near plane could cut into it.
bool is_eye_clear(const PortalGraph& graph, glm::dvec3 eye, double reach) {
    if (reach > 0.5 || glm::any(glm::greaterThanEqual(glm::abs(eye), glm::dvec3(limits::kCoordinate))))
        return false;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::ivec3 block(glm::floor(glm::mix(eye - reach, eye + reach, ends_of_corner(corner))));
        const std::optional<int> column = graph.covering({column_of(block)});
        if (!column) continue;
        const AirRegions& regions = *graph.nodes()[*column].regions;
        if (regions.is_opaque(cell_in_column(regions.key, block))) return false;
    }
    return true;
}

/// One search. All the space where there is no column counts as one more region, "outside".
class PortalCuller {
public:
    PortalCuller(const PortalGraph& graph, const Camera& camera, double aspect)
        : graph_(graph),
          eye_(camera.position),
          frustum_(camera, aspect),
          to_picture_(glm::transpose(glm::dmat3(camera.right() / (camera.half_height(1) * aspect),
                                                camera.up() / camera.half_height(1), camera.forward()))),
          visible_(graph.nodes().size()),
          region_rects_(graph.nodes().size()) {}

    std::vector<ColumnVisibility> run() && {
        start();
        bool outside_grew = !outside_.empty();
        while (outside_grew || !queue_.empty()) {
            if (outside_grew) enter_from_outside();
            const ScreenRect before = outside_;
            for (; !queue_.empty(); queue_.pop_front()) leave(queue_.front().first, queue_.front().second);
            outside_grew = outside_ != before;
        }
        return std::move(visible_);
    }

private:
    [[nodiscard]] const AirRegions& regions_of(int column) const { return *graph_.nodes()[column].regions; }

    void start() {
        const glm::ivec3 block(glm::floor(eye_));
        const std::optional<int> column = graph_.covering({column_of(block)});
        if (!column) {
            outside_ = kWholePicture;
            return;
        }
        const AirRegions& regions = regions_of(*column);
        if (regions.is_outdoors(cell_in_column(regions.key, block)))
            return enter(*column, AirRegions::kOutdoors, kWholePicture);
        for (int region = AirRegions::kOutdoors + 1; region < std::ssize(regions.boxes); ++region) {
            if (regions.boxes[region].contains(block)) enter(*column, region, kWholePicture);
        }
    }

    [[nodiscard]] ScreenRect rect_of(const Box& box) const {
        constexpr double kSlack = 0.004;  // Quads grow a little, and samples lie off a pixel's middle.
        constexpr double kLeastDepth = 1e-3;
        if (box.empty() || !frustum_.may_see(box)) return {};
        ScreenRect rect;
        for (int corner = 0; corner < 8; ++corner) {
            const glm::dvec3 point(glm::mix(box.min, box.max, ends_of_corner(corner)));
            const glm::dvec3 seen = to_picture_ * (point - eye_);
            if (seen.z < kLeastDepth) return kWholePicture;
            const glm::dvec2 place = glm::dvec2(seen) / seen.z;
            rect.widen({place, place});
        }
        return {rect.low - kSlack, rect.high + kSlack};
    }

    /// Whether a ray from the eye would cross that side on its way out of the column, and not on its way in.
    [[nodiscard]] bool leads_away(int column, Face side) const {
        const Box box = box_of(regions_of(column).key);
        const int axis = axis_of(side);
        return sign_of(side) > 0 ? eye_[axis] < box.max[axis] : eye_[axis] >= box.min[axis];
    }

    void enter(int column, int region, const ScreenRect& rect) {
        if (rect.empty()) return;
        const std::vector<Box>& boxes = regions_of(column).boxes;
        region_rects_[column].resize(boxes.size());
        if (!region_rects_[column][region].widen(rect)) return;
        ColumnVisibility& visible = visible_[column];
        (region == AirRegions::kOutdoors ? visible.outdoors : visible.indoors).add(boxes[region]);
        if (std::ranges::find(queue_, std::pair(column, region)) == queue_.end())
            queue_.emplace_back(column, region);
    }

    /// The search comes to one `side` of a column, through `box` and, if the levels match, its `cells`.
    void arrive(int column, Face side, const Box& box, const BitSlice* cells, const ScreenRect& rect) {
        const AirRegions& regions = regions_of(column);
        const Box reached = facing_part(box, box_of(regions.key), side);
        if (rect.clipped_to(rect_of(reached)).empty()) return;
        visible_[column].borders[index_of(side)].add(reached);
        for (const AirRegions::Portal& portal : regions.portals[index_of(side)]) {
            const Box shared = facing_part(portal.box, reached, side);
            if (shared.empty()) continue;
            if (cells != nullptr && portal.cells && !share_a_cell(*cells, *portal.cells)) continue;
            enter(column, portal.region, rect.clipped_to(rect_of(shared)));
        }
    }

    void leave(int column, int region) {
        for (const Face side : kSides) {
            if (!leads_away(column, side)) continue;
            const PortalGraph::Side& links = graph_.nodes()[column].sides[index_of(side)];
            for (const AirRegions::Portal& portal : regions_of(column).portals[index_of(side)]) {
                if (portal.region != region) continue;
                const ScreenRect rect = region_rects_[column][region].clipped_to(rect_of(portal.box));
                if (rect.empty()) continue;
                if (links.has_gap) outside_.widen(rect);
                const BitSlice* cells = portal.cells && !links.unmatched ? &*portal.cells : nullptr;
                for (const int next : links.neighbours) arrive(next, opposite(side), portal.box, cells, rect);
            }
        }
    }

    void enter_from_outside() {
        for (int column = 0; column < std::ssize(graph_.nodes()); ++column) {
            for (const Face side : kSides) {
                if (graph_.nodes()[column].sides[index_of(side)].has_gap && !leads_away(column, side))
                    arrive(column, side, box_of(regions_of(column).key), nullptr, outside_);
            }
        }
    }

    const PortalGraph& graph_;
    glm::dvec3 eye_;
    Frustum frustum_;
    glm::dmat3 to_picture_;
    std::vector<ColumnVisibility> visible_;
    std::vector<std::vector<ScreenRect>> region_rects_;  // By column and region: what each is seen through.
    ScreenRect outside_;
    std::deque<std::pair<int, int>> queue_;  // The columns and regions that have yet to be left.
};

}  // namespace

void HeightRange::add(const Box& box) {
    const bool is_first = bottom >= top;
    bottom = is_first ? box.min.y : std::min(bottom, box.min.y);
    top = is_first ? box.max.y : std::max(top, box.max.y);
}

ColumnVisibility ColumnVisibility::everything() {
    constexpr HeightRange kAll{kWholeWorld.min.y, kWholeWorld.max.y};
    ColumnVisibility visible{kAll, kAll};
    visible.borders.fill(kAll);
    return visible;
}

bool can_hide_from(const PortalGraph& graph, const Camera& camera, double aspect, double near_plane) {
    const double half = camera.half_height(near_plane);
    return !camera.ortho_height &&
           is_eye_clear(graph, camera.position, std::hypot(near_plane, half, half * aspect));
}

std::vector<ColumnVisibility> cull_through_portals(const PortalGraph& graph, const Camera& camera,
                                                   double aspect, double near_plane) {
    if (!can_hide_from(graph, camera, aspect, near_plane))
        return {graph.nodes().size(), ColumnVisibility::everything()};
    return PortalCuller(graph, camera, aspect).run();
}

}  // namespace voxatlas
