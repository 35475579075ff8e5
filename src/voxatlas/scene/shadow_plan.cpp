#include "voxatlas/scene/shadow_plan.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <limits>
#include <span>
#include <tuple>

namespace voxatlas {
namespace {

constexpr double kFirstCascadeReach = 20;
constexpr double kCascadeRatio = 4;
constexpr double kEndless = std::numeric_limits<float>::max();
// Room for snapping, for the filter's taps, and for the offset along a normal.
constexpr double kCascadeMargin = 1.02;
// In blocks. A wider texel cannot show a hole in a leaf, or a blade of grass.
constexpr double kWidestDetailedTexel = 0.2;

/// A box's bounds in sun space.
struct SunBounds {
    glm::dvec3 min;
    glm::dvec3 max;
};

SunBounds sun_bounds_of(const Box& box, const glm::dmat3& to_sun_space, glm::dvec3 eye) {
    const glm::dvec3 half = glm::dvec3(box.size()) / 2.0;
    const glm::dvec3 centre = to_sun_space * (glm::dvec3(box.min) + half - eye);
    const glm::dvec3 reach = glm::abs(to_sun_space[0]) * half.x + glm::abs(to_sun_space[1]) * half.y +
                             glm::abs(to_sun_space[2]) * half.z;
    return {centre - reach, centre + reach};
}

/// A coarse grid over a cascade, which holds how far from the sun the receivers in each cell reach.
class ReceiverGrid {
public:
    explicit ReceiverGrid(const Cascade& cascade) : centre_(cascade.centre), radius_(cascade.radius) {
        farthest_.fill(kEndless);
    }

    void add(const SunBounds& receiver) {
        const auto [first, end] = cells_under(receiver);
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x)
                farthest_[y * kSide + x] = std::min(farthest_[y * kSide + x], receiver.min.z);
        }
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
    const PortalGraph::Node* node;
    SunBounds bounds;
};

// Nearest to the sun first, so that the depth test spares the others' pixels.
std::vector<Caster> all_casters(const ChunkIndex& index, const glm::dmat3& to_sun_space, glm::dvec3 eye) {
    std::vector<Caster> casters;
    for (const PortalGraph::Node& node : index.portals().nodes()) {
        const LodKey key = node.regions->key;
        for (const auto& [y, layout] : index.chunks_of(key))
            casters.push_back({{key, y}, &layout, &node, sun_bounds_of(layout.box, to_sun_space, eye)});
    }
    std::ranges::sort(casters, std::greater(), [](const Caster& caster) { return caster.bounds.max.z; });
    return casters;
}

// The radius goes up in steps, so that a column that arrives does not change the size of a texel.
Sphere sphere_round(std::span<const Caster> casters) {
    constexpr double kStepsInDoubling = 4;
    Box box;
    for (const Caster& caster : casters) box = enclosure(box, caster.layout->box);
    const double radius = glm::length(glm::dvec3(box.size())) / 2 + 1;
    return {(glm::dvec3(box.min) + glm::dvec3(box.max)) / 2.0,
            std::exp2(std::ceil(std::log2(radius) * kStepsInDoubling) / kStepsInDoubling)};
}

Cascade cascade_round(const Sphere& sphere, double reach, const ShadowView& view,
                      const glm::dmat3& to_sun_space) {
    const double radius = sphere.radius * kCascadeMargin;
    const double texel = 2 * radius / view.texels;
    const glm::dvec2 snapped = glm::round(glm::dvec2(to_sun_space * sphere.centre) / texel) * texel;
    return {.reach = reach,
            .radius = radius,
            .centre = snapped - glm::dvec2(to_sun_space * view.camera.position)};
}

// Spheres round the eye. The last gives way to one round all that is shown, once that is about as small.
std::vector<Cascade> choose_cascades(const Sphere& whole, const ShadowView& view,
                                     const glm::dmat3& to_sun_space) {
    const glm::dvec3 eye = view.camera.position;
    // The fog closes across the ground, so an eye that is high up sees farther than the view's radius.
    const double enough =
        view.distance ? std::hypot(*view.distance, eye.y - whole.centre.y) : whole.radius / 2;
    std::vector<Cascade> cascades;
    for (double reach = kFirstCascadeReach; !view.camera.ortho_height; reach *= kCascadeRatio) {
        const bool is_last = cascades.size() + 1 == kMostCascades;
        if (!view.distance && (is_last || reach >= enough)) break;
        cascades.push_back(cascade_round({eye, reach}, reach, view, to_sun_space));
        if (is_last || reach >= enough) return cascades;
    }
    cascades.push_back(cascade_round(view.area.value_or(whole), kEndless, view, to_sun_space));
    return cascades;
}

bool lies_between(const Box& box, glm::dvec3 eye, double nearest, double farthest) {
    const glm::dvec3 low = glm::dvec3(box.min) - eye;
    const glm::dvec3 high = glm::dvec3(box.max) - eye;
    return glm::length(glm::clamp(glm::dvec3(0), low, high)) < farthest &&
           glm::length(glm::max(-low, high)) >= nearest;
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
        if (caster.node->sides[index_of(face)].unmatched) add(QuadGroup::seam, opaque.cubes);
        if (detail.cut_out) add(QuadGroup::glass, cutout.cubes);
        add(QuadGroup::outer_leaves, detail.cut_out ? cutout.cubes : opaque.cubes);
    }
    add_range(opaque.shapes, shapes_in(caster.place, layout, Pass::opaque));
    if (detail.cut_out) add_range(cutout.shapes, shapes_in(caster.place, layout, Pass::cutout));
}

}  // namespace

glm::mat4 ShadowPlan::projection(const Cascade& cascade) const {
    const glm::dvec2 low = cascade.centre - cascade.radius;
    const glm::dvec2 high = cascade.centre + cascade.radius;
    return glm::ortho(low.x, high.x, low.y, high.y, -nearest, -farthest) * glm::dmat4(to_sun_space);
}

ShadowPlan plan_shadows(const ChunkIndex& index, const DrawList& seen, const ShadowView& view) {
    // A shape may stick out of its chunk's box, and a receiver is moved along its normal.
    constexpr double kDepthMargin = 8;
    const Sky& sky = view.sky;
    if (sky.shadow <= 0 || seen.boxes.empty()) return {};
    const glm::dvec3 eye = view.camera.position;
    const glm::dvec3 to_sun = glm::normalize(glm::dvec3(sky.to_shine));
    const glm::dvec3 pole = glm::normalize(glm::dvec3(sky.pole));
    ShadowPlan plan{.to_sun_space = glm::transpose(glm::dmat3(glm::cross(pole, to_sun), pole, to_sun)),
                    .nearest = -kEndless,
                    .farthest = kEndless};

    const std::vector<Caster> casters = all_casters(index, plan.to_sun_space, eye);
    double nearest_served = 0;
    for (Cascade& cascade : choose_cascades(sphere_round(casters), view, plan.to_sun_space)) {
        ReceiverGrid receivers(cascade);
        bool has_receivers = false;
        for (const Box& box : seen.boxes) {
            if (!lies_between(box, eye, nearest_served, cascade.reach)) continue;
            const SunBounds bounds = sun_bounds_of(box, plan.to_sun_space, eye);
            receivers.add(bounds);
            plan.farthest = std::min(plan.farthest, bounds.min.z - kDepthMargin);
            has_receivers = true;
        }
        // Caves cast no shadow that shows from afar. A build has none, but may have a roof wider than a
        // column.
        const CasterDetail detail{.cut_out = 2 * cascade.radius / view.texels < kWidestDetailedTexel,
                                  .indoors = (!view.distance && !view.area) || nearest_served == 0};
        nearest_served = cascade.reach;
        if (!has_receivers) continue;

        for (const Caster& caster : casters) {
            if (!receivers.may_be_shaded_by(caster.bounds)) continue;
            add_caster(caster, sky.to_shine, detail, cascade.casters);
            plan.nearest = std::max(plan.nearest, caster.bounds.max.z + kDepthMargin);
        }
        plan.cascades.push_back(std::move(cascade));
    }
    return plan.nearest > plan.farthest ? plan : ShadowPlan();
}

}  // namespace voxatlas
