#include "voxatlas/mesh/solids.hpp"

#include <algorithm>
#include <string_view>

#include "voxatlas/mesh/shape_joins.hpp"

namespace voxatlas {
namespace {

// A shape is its faces, each a flat cuboid: nothing gets inside without crossing one.
std::vector<Cuboid> cuboids_of(const Shape* shape, const ShapeForm* form, glm::ivec3 position) {
    const auto in_world = [&](glm::vec3 point) {
        return glm::dvec3(position) + glm::dvec3(glm::clamp(point, 0.0F, 1.0F));
    };
    std::vector<Cuboid> cuboids;
    for (const ShapeFace* face :
         shape != nullptr ? shape->faces_of(*form) : std::vector<const ShapeFace*>()) {
        const auto [a, b, c, d] = face->corners;
        cuboids.push_back({in_world(glm::min(glm::min(a, b), glm::min(c, d))),
                           in_world(glm::max(glm::max(a, b), glm::max(c, d)))});
    }
    if (cuboids.empty()) cuboids.push_back({position, position + 1});
    return cuboids;
}

std::vector<Cuboid> lone_cuboids_of(const Block& block, glm::ivec3 position) {
    return cuboids_of(block.shape.get(), block.shape ? &block.shape->lone_form() : nullptr, position);
}

std::vector<Cuboid> cuboids_as_drawn(World& world, glm::ivec3 position) {
    const Block& block = world.loaded_block(position);
    if (!block.shape || block.shape->forms.size() == 1) return lone_cuboids_of(block, position);
    const Surroundings columns = world.surroundings(column_of(position));
    const ShapeForm* form = joined_form(columns.around(chunk_of(position).y), position_of(cell_of(position)));
    return cuboids_of(block.shape.get(), form, position);
}

bool stops_walkers(const Block& block) {
    constexpr std::string_view kWalkedThrough =
        "cross tall_plant crop stem bent_stem pitcher_crop pitcher_plant hanging_propagule vine "
        "creeping_carpet petals litter "
        "dripleaf_stem small_dripleaf hanging_blossom fan wall_fan torch fire wire button lever tripwire "
        "hook rail "
        "ladder sign wall_sign hanging_sign banner wall_banner portal pool";
    if (block.fill == Fill::none || block.is_fluid()) return false;
    if (!block.shape) return true;
    if (block.shape->faces.empty() || block.has_form(kWalkedThrough)) return false;
    // The form says nothing of a pack's block whose name we could not place.
    return !block.has_form("cube") || has_body(*block.shape);
}

}  // namespace

bool overlap_along(int axis, const Cuboid& a, const Cuboid& b) {
    return a.low[axis] < b.high[axis] - kTouch && b.low[axis] < a.high[axis] - kTouch;
}

bool overlap(const Cuboid& a, const Cuboid& b) {
    return overlap_along(0, a, b) && overlap_along(1, a, b) && overlap_along(2, a, b);
}

bool has_body(const Shape& shape) {
    return std::ranges::all_of(kFaces, [&](Face side) {
        return std::ranges::any_of(shape.faces,
                                   [&](const ShapeFace& face) { return face.shaded && face.normal == side; });
    });
}

std::vector<Cuboid> obstacles_of(const Block& block, glm::ivec3 position) {
    return stops_walkers(block) ? lone_cuboids_of(block, position) : std::vector<Cuboid>();
}

std::vector<Cuboid> obstacles_at(World& world, glm::ivec3 position) {
    if (!stops_walkers(world.loaded_block(position))) return {};
    return cuboids_as_drawn(world, position);
}

Cuboid extent_at(World& world, glm::ivec3 position) {
    const std::vector<Cuboid> parts = cuboids_as_drawn(world, position);
    Cuboid whole = parts.front();
    for (const Cuboid& part : parts) whole = {glm::min(whole.low, part.low), glm::max(whole.high, part.high)};
    return whole;
}

PartsAt aimable_parts_of(World& world, Liquids liquids) {
    return [&world, liquids](glm::ivec3 position) -> std::vector<Cuboid> {
        const Block& block = world.loaded_block(position);
        if (block.is_fluid() && block.fluid == Fluid::water && liquids == Liquids::pass) return {};
        // The box round stairs is their whole cell. In anything else, the gaps are too small to aim through.
        if (block.shape != nullptr && block.shape->joint.joining == Joining::stairs)
            return obstacles_at(world, position);
        return {extent_at(world, position)};
    };
}

}  // namespace voxatlas
