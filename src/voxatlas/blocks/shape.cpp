#include "voxatlas/blocks/shape.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "voxatlas/blocks/variants.hpp"

namespace voxatlas {
namespace {

using SideAreas = std::array<SideArea, 6>;

// The squares of a side that lie wholly under a face, or else those that it touches.
SideArea area_under(const ModelFace& face, Face side, bool wholly) {
    glm::vec3 low = face.corners[0];
    glm::vec3 high = low;
    for (const glm::vec3 corner : face.corners) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    }
    low = glm::clamp(low, 0.0F, 1.0F) * float{kModelUnits};
    high = glm::clamp(high, 0.0F, 1.0F) * float{kModelUnits};
    const glm::ivec3 first(wholly ? glm::ceil(low) : glm::floor(low));
    const glm::ivec3 end(wholly ? glm::floor(high) : glm::ceil(high));
    const int u = u_axis(axis_of(side));
    const int v = v_axis(axis_of(side));
    SideArea area;
    if (end[u] <= first[u]) return area;
    const SideArea row(((1U << (end[u] - first[u])) - 1) << first[u]);
    for (int number = first[v]; number < end[v]; ++number) area |= row << (std::size_t{kModelUnits} * number);
    return area;
}

bool has_upright_edges(const ModelFace& face) {
    const glm::bvec3 changes = glm::notEqual(face.corners[0], face.corners[1]);
    return int{changes.x} + int{changes.y} + int{changes.z} == 1;
}

ShapeFace measured(const ModelFace& model_face) {
    ShapeFace face{model_face};
    const Face side = nearest_side(normal_of(model_face));
    const int axis = axis_of(side);
    const float depth = face.corners[0][axis];
    if (face.corners[1][axis] == depth && face.corners[3][axis] == depth) {
        face.normal = side;
        face.places = CornerPlaces::of(face.corners, side);
        face.on_side = depth == (sign_of(side) > 0 ? 1.0F : 0.0F);
    }
    if (face.on_side && face.cull == side) face.footprint = area_under(face, side, false);
    if (face.footprint.none()) face.footprint.set();
    return face;
}

void add_part(const BlockModel::Part& part, Shape& shape, ShapeForm& form) {
    // A side is closed only where every variant closes it.
    SideAreas cover;
    cover.fill(~SideArea());
    SideAreas outline = cover;
    std::vector<FaceRun>& runs = form.parts.emplace_back();
    for (const BlockModel::Variant& variant : part) {
        const auto begin = static_cast<int>(shape.faces.size());
        SideAreas own_cover;
        SideAreas own_outline;
        for (const ModelFace& model_face : variant.faces) {
            const ShapeFace& face = shape.faces.emplace_back(measured(model_face));
            if (!face.on_side || !has_upright_edges(face)) continue;
            const SideArea area = area_under(face, *face.normal, true);
            own_outline[index_of(*face.normal)] |= area;
            if (face.pass == Pass::opaque) own_cover[index_of(*face.normal)] |= area;
        }
        runs.push_back(
            {begin, static_cast<int>(shape.faces.size()), static_cast<std::uint32_t>(variant.weight)});
        for (int side = 0; side < 6; ++side) {
            cover[side] &= own_cover[side];
            outline[side] &= own_outline[side];
        }
    }
    for (int side = 0; side < 6; ++side) {
        form.cover[side] |= cover[side];
        form.outline[side] |= outline[side];
        form.closed_sides |= unsigned{form.cover[side].all()} << side;
    }
}

std::vector<BlockState> completions_by_side(const BlockState& state, Joining joining) {
    constexpr int kNorthAndSouth = 0b0101;
    constexpr int kEastAndWest = 0b1010;
    const char* joined = joining == Joining::wall ? "low" : joining == Joining::wire ? "side" : "true";
    const char* loose = joining == Joining::wall || joining == Joining::wire ? "none" : "false";
    std::vector<BlockState> states;
    for (int sides = 0; sides < 16; ++sides) {
        auto& properties = states.emplace_back(state).properties;
        for (int i = 0; i < 4; ++i)
            properties[direction_word(kCompass[i])] = (sides >> i & 1) != 0 ? joined : loose;
        const bool straight = sides == kNorthAndSouth || sides == kEastAndWest;
        if (joining == Joining::wall) properties["up"] = straight ? "false" : "true";
    }
    return states;
}

// The inverse of door_form().
std::vector<BlockState> door_completions(const BlockState& state) {
    constexpr int kFacingMask = 0b0011;
    constexpr int kOpenBit = 0b0100;
    constexpr int kRightHingeBit = 0b1000;
    std::vector<BlockState> states;
    for (int form = 0; form < 16; ++form) {
        auto& properties = states.emplace_back(state).properties;
        properties["facing"] = direction_word(kCompass[form & kFacingMask]);
        properties["open"] = (form & kOpenBit) != 0 ? "true" : "false";
        properties["hinge"] = (form & kRightHingeBit) != 0 ? "right" : "left";
    }
    return states;
}

bool faces_mesh_alike(const ShapeFace& a, const ShapeFace& b) {
    return a.corners == b.corners && a.cull == b.cull && a.pass == b.pass && a.occluded == b.occluded &&
           a.emission == b.emission;
}

}  // namespace

CornerPlaces CornerPlaces::of(const std::array<glm::vec3, 4>& corners, Face side) {
    CornerPlaces places;
    for (int corner = 0; corner < 4; ++corner) {
        places.u[corner] = std::clamp(corners[corner][u_axis(axis_of(side))], 0.0F, 1.0F);
        places.v[corner] = std::clamp(corners[corner][v_axis(axis_of(side))], 0.0F, 1.0F);
    }
    return places;
}

const ShapeForm& Shape::lone_form() const {
    const bool loose_door = forms.size() > 1 && joint.joining == Joining::door;
    return forms[loose_door ? door_form(joint.facing, joint.open, joint.right_hinge) : 0];
}

std::vector<const ShapeFace*> Shape::faces_of(const ShapeForm& form) const {
    std::vector<const ShapeFace*> found;
    for (const std::vector<FaceRun>& part : form.parts) {
        for (int number = part.front().begin; number < part.front().end; ++number)
            found.push_back(&faces[number]);
    }
    return found;
}

bool is_hidden_by(const ShapeFace& face, const Shape& shape, const Shape& other, const ShapeForm& form) {
    const bool panes_meet = shape.joint.joining == Joining::pane && other.joint.joining == Joining::pane;
    return (face.footprint & ~(panes_meet ? form.outline : form.cover)[index_of(opposite(*face.cull))])
        .none();
}

Shape make_shape(std::span<const BlockModel> models, const Joint& joint) {
    Shape shape{.joint = joint};
    for (const BlockModel& model : models) {
        ShapeForm& form = shape.forms.emplace_back();
        for (const BlockModel::Part& part : model.parts) add_part(part, shape, form);
        shape.closed_sides |= form.closed_sides;
    }
    for (ShapeFace& face : shape.faces) {
        face.hidden_by_same =
            face.cull && shape.forms.size() == 1 && is_hidden_by(face, shape, shape, shape.forms.front());
        for (const glm::vec3 corner : face.corners) {
            const glm::vec3 outside = glm::max(-corner, corner - 1.0F);
            shape.reach = std::max({shape.reach, outside.x, outside.y, outside.z});
        }
    }
    return shape;
}

const FaceRun& pick_run(std::span<const FaceRun> part, glm::ivec3 position) {
    if (part.size() == 1) return part.front();
    std::uint32_t total = 0;
    for (const FaceRun& run : part) total += run.weight;
    std::uint32_t pick = pick_by_position(position, total);
    auto run = part.begin();
    for (; pick >= run->weight; ++run) pick -= run->weight;
    return *run;
}

std::vector<BlockState> completions_of(const BlockState& state, Joining joining) {
    if (joining == Joining::door && (state["facing"].empty() || state["hinge"].empty()))
        return door_completions(state);
    if (joining >= Joining::fence && joining <= Joining::wire && state.satisfies("north= east= south= west="))
        return completions_by_side(state, joining);
    std::vector<BlockState> states;
    if (joining == Joining::stairs && state["shape"].empty()) {
        for (const char* shape : {"straight", "inner_left", "inner_right", "outer_left", "outer_right"})
            states.emplace_back(state).properties["shape"] = shape;
    }
    return states;
}

bool meshes_alike(const Block& a, const Block& b) {
    if (a.fill != b.fill || a.fluid != b.fluid || a.fluid_level != b.fluid_level) return false;
    if (a.light != b.light || a.shades != b.shades || a.roof != b.roof) return false;
    if (a.fill != Fill::shape) return true;
    return a.shape->joint == b.shape->joint && a.shape->forms == b.shape->forms &&
           std::ranges::equal(a.shape->faces, b.shape->faces, faces_mesh_alike);
}

}  // namespace voxatlas
