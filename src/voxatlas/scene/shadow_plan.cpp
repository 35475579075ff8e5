#include "voxatlas/scene/shadow_plan.hpp"

#include <algorithm>
#include <array>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/geometric.hpp>
#include <limits>
#include <span>
#include <utility>

namespace voxatlas {
namespace {

constexpr double kEndless = std::numeric_limits<double>::max();
// In blocks. A wider texel cannot show a hole in a leaf, or a blade of grass.
constexpr double kWidestDetailedTexel = 0.2;

/// A coarse grid over a cascade, which holds how far from the sun the receivers in each cell reach.
class ReceiverGrid {
public:
    ReceiverGrid(const Cascade& cascade, std::span<const SunBounds> receivers)
        : centre_(cascade.centre), radius_(cascade.radius) {
        farthest_.fill(kEndless);
        for (const SunBounds& receiver : receivers) add(receiver);
    }

    [[nodiscard]] bool may_be_shaded_by(const SunBounds& caster) const {
        const auto [first, end] = cells_under(caster);
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                if (farthest_[y * kSide + x] < caster.max.z) return true;
            }
        }
        return false;
    }

private:
    static constexpr int kSide = 32;

    void add(const SunBounds& receiver) {
        const auto [first, end] = cells_under(receiver);
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x)
                farthest_[y * kSide + x] = std::min(farthest_[y * kSide + x], receiver.min.z);
        }
    }

    [[nodiscard]] std::pair<glm::ivec2, glm::ivec2> cells_under(const SunBounds& bounds) const {
        constexpr double kFilterReach = 0.1;  // In cells.
        const auto in_cells = [&](glm::dvec2 place) {
            return ((place - centre_) / radius_ + 1.0) * (kSide / 2.0);
        };
        return {glm::clamp(glm::floor(in_cells(bounds.min) - kFilterReach), 0.0, 1.0 * kSide),
                glm::clamp(glm::ceil(in_cells(bounds.max) + kFilterReach), 0.0, 1.0 * kSide)};
    }

    glm::dvec2 centre_;
    double radius_;
    std::array<double, std::size_t{kSide} * kSide> farthest_{};
};

struct Caster {
    ChunkPlace place;
    const ChunkLayout* layout;
    std::uint8_t seams;  // A bit for each Face whose seam shows.
    SunBounds bounds;
};

std::uint8_t seams_of(const PortalGraph::Node& node) {
    std::uint8_t seams = 0;
    for (const Face face : kFaces) seams |= int{node.sides[index_of(face)].unmatched} << index_of(face);
    return seams;
}

// Nearest to the sun first, so that the depth test spares the others' pixels.
std::vector<Caster> all_casters(const ChunkIndex& index, const glm::dmat3& to_sun_space) {
    std::vector<Caster> casters;
    for (const PortalGraph::Node& node : index.portals().nodes()) {
        const LodKey key = node.regions->key;
        for (const auto& [y, layout] : index.chunks_of(key))
            casters.push_back({{key, y}, &layout, seams_of(node), SunBounds::of(layout.box, to_sun_space)});
    }
    std::ranges::sort(casters, std::greater(), [](const Caster& caster) { return caster.bounds.max.z; });
    return casters;
}

Box box_round(std::span<const Caster> casters) {
    Box box;
    for (const Caster& caster : casters) box = enclosure(box, caster.layout->box);
    return box;
}

// They hold every caster, and every receiver that lies above `lowest`.
ShadowDepths depths_for(std::span<const Caster> casters, double lowest) {
    constexpr double kMargin = 8;  // A receiver is moved along its normal.
    double farthest = kEndless;
    for (const Caster& caster : casters) farthest = std::min(farthest, caster.bounds.min.z);
    const double nearest = casters.front().bounds.max.z;
    return {nearest + kMargin, std::clamp(lowest, farthest, nearest) - kMargin};
}

bool lies_between(const Box& box, glm::dvec3 eye, double nearest, double farthest) {
    constexpr double kMargin = 0.5;  // Shaders round, and quads overlap a little.
    const glm::dvec3 low = glm::dvec3(box.min) - eye - kMargin;
    const glm::dvec3 high = glm::dvec3(box.max) - eye + kMargin;
    return glm::length(glm::clamp(glm::dvec3(0), low, high)) < farthest &&
           glm::length(glm::max(-low, high)) >= nearest;
}

// For each cascade, the bounds of what it serves. The list ends with the finest that serves anything.
std::vector<std::vector<SunBounds>> receivers_in(std::span<const Cascade> cascades, const DrawList& seen,
                                                 glm::dvec3 eye, const glm::dmat3& to_sun_space) {
    std::vector<std::vector<SunBounds>> receivers(cascades.size());
    for (std::size_t layer = 0; layer < cascades.size(); ++layer) {
        const double from = layer + 1 < cascades.size() ? cascades[layer + 1].reach : 0;
        for (const Box& box : seen.boxes) {
            if (lies_between(box, eye, from, cascades[layer].reach))
                receivers[layer].push_back(SunBounds::of(box, to_sun_space));
        }
    }
    while (!receivers.empty() && receivers.back().empty()) receivers.pop_back();
    return receivers;
}

struct CasterDetail {
    bool cut_out;  // Holes in leaves, and shapes that have holes.
    bool indoors;
};

void add_caster(const Caster& caster, glm::vec3 to_sun, CasterDetail detail, DrawList::Solid& lists) {
    const ChunkLayout& layout = *caster.layout;
    DrawList::SolidPass& opaque = lists[static_cast<int>(Pass::opaque)];
    DrawList::SolidPass& cutout = lists[static_cast<int>(Pass::cutout)];
    for (const Face face : kFaces) {
        if (to_sun[axis_of(face)] * static_cast<float>(sign_of(face)) <= 0) continue;
        const auto add = [&](QuadGroup group, std::vector<QuadRange>& ranges) {
            add_range(ranges, cubes_in(caster.place, layout, face, group));
        };
        add(QuadGroup::outdoors, opaque.cubes);
        add(QuadGroup::border, opaque.cubes);
        if (detail.indoors) add(QuadGroup::indoors, opaque.cubes);
        if ((caster.seams >> index_of(face) & 1) != 0) add(QuadGroup::seam, opaque.cubes);
        if (detail.cut_out) add(QuadGroup::glass, cutout.cubes);
        add(QuadGroup::outer_leaves, detail.cut_out ? cutout.cubes : opaque.cubes);
    }
    add_range(opaque.shapes, shapes_in(caster.place, layout, Pass::opaque));
    if (detail.cut_out) add_range(cutout.shapes, shapes_in(caster.place, layout, Pass::cutout));
}

}  // namespace

glm::mat4 ShadowPlan::projection(const MapSquare& square) const {
    const glm::dvec2 low = square.corner - glm::dvec2(eye);
    const glm::dvec2 high = low + square.side();
    return glm::ortho(low.x, high.x, low.y, high.y, eye.z - depths.nearest, eye.z - depths.farthest) *
           glm::dmat4(to_sun_space);
}

void ShadowPlanner::outdate(const ColumnMesh& mesh) {
    for (KeptMap& map : maps_) map.contents.outdate(mesh);
}

void ShadowPlanner::start_afresh_if_needed(const ShadowPlan& wanted, std::size_t maps, int texels) {
    const auto [nearest, farthest] = wanted.depths;
    const bool holds_depths = nearest <= depths_.nearest && farthest >= depths_.farthest;
    if (holds_depths && wanted.to_sun_space == to_sun_space_ && maps <= maps_.size() && texels == texels_)
        return;
    const double room = (nearest - farthest) / 4;
    depths_ = {nearest + room, farthest - room};
    to_sun_space_ = wanted.to_sun_space;
    texels_ = texels;
    maps_.assign(maps, {});
}

ShadowPlan ShadowPlanner::plan(const ChunkIndex& index, const DrawList& seen, const ShadowView& view) {
    if (view.sky.shadow <= 0 || seen.boxes.empty()) return {};
    ShadowPlan plan{.to_sun_space = sun_space_of(view.sky)};
    plan.eye = plan.to_sun_space * view.camera.position;
    const std::vector<Caster> casters = all_casters(index, plan.to_sun_space);
    const std::vector<Cascade> cascades = choose_cascades(view, box_round(casters));
    const std::vector<std::vector<SunBounds>> receivers =
        receivers_in(cascades, seen, view.camera.position, plan.to_sun_space);

    // A map is wider than a cascade that follows the eye, so that it lasts for a while.
    const int texels = view.camera.ortho_height ? view.texels : view.texels + view.texels / 4;
    plan.depths = depths_for(casters, plan.eye.z - cascades.front().reach);
    start_afresh_if_needed(plan, receivers.size(), texels);
    plan.depths = depths_;

    for (std::size_t layer = 0; layer < receivers.size(); ++layer) {
        const Cascade& cascade = cascades[layer];
        const double texel = 2 * cascade.radius / view.texels;
        // Caves cast no shadow that shows from afar. A build has none, but may have a roof wider than a
        // column.
        const CasterDetail detail{.cut_out = texel < kWidestDetailedTexel,
                                  .indoors = (!view.distance && !view.area) || layer + 1 == cascades.size()};
        auto& [contents, has_indoors] = maps_[layer];
        if (contents.square().texel != texel || !contents.square().holds(cascade) ||
            has_indoors != detail.indoors)
            maps_[layer] = {ShadowMapContents(MapSquare::round(cascade.centre, texel, texels)),
                            detail.indoors};

        ShadowMapPlan map{cascade.reach, contents.square(), contents.take_outdated()};
        const ReceiverGrid grid(cascade, receivers[layer]);
        for (const Caster& caster : casters) {
            if (grid.may_be_shaded_by(caster.bounds) &&
                contents.add(caster.place, caster.bounds, caster.seams))
                add_caster(caster, view.sky.to_shine, detail, map.casters);
        }
        plan.maps.push_back(std::move(map));
    }
    return plan;
}

}  // namespace voxatlas
