#include "app/viewer/solids.hpp"

#include <algorithm>

#include "voxatlas/mesh/shape_joins.hpp"

namespace voxatlas::app {
namespace {

const Shape* shape_as_drawn(World& world, glm::ivec3 position) {
    const Shape* shape = world.loaded_block(position).shape;
    if (shape == nullptr || shape->variants.empty()) return shape;
    const Surroundings columns = world.surroundings(column_of(position));
    return joined_shape(columns.around(chunk_of(position).y), position_of(cell_of(position)));
}

// A shape is its faces, each a flat cuboid: nothing gets inside without crossing one.
std::vector<Cuboid> cuboids_of(const Shape* shape, glm::ivec3 position) {
    if (shape == nullptr || shape->faces.empty()) return {{position, position + 1}};
    const auto in_world = [&](glm::ivec3 point) {
        return glm::dvec3(position) + glm::dvec3(glm::clamp(point, 0, kShapeUnits)) / double{kShapeUnits};
    };
    std::vector<Cuboid> cuboids;
    for (const ShapeFace& face : shape->faces) {
        const auto [a, b, c, d] = face.corners;
        cuboids.push_back({in_world(glm::min(glm::min(a, b), glm::min(c, d))),
                           in_world(glm::max(glm::max(a, b), glm::max(c, d)))});
    }
    return cuboids;
}

bool stops_walkers(const Block& block) {
    return block.shape != nullptr ? has_body(*block.shape)
                                  : block.fill != Fill::none && !block.liquid && block.type != "lava";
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
        return std::ranges::any_of(shape.faces, [&](const ShapeFace& face) { return face.normal == side; });
    });
}

std::vector<Cuboid> obstacles_of(const Block& block, glm::ivec3 position) {
    return stops_walkers(block) ? cuboids_of(block.shape, position) : std::vector<Cuboid>();
}

std::vector<Cuboid> obstacles_at(World& world, glm::ivec3 position) {
    if (!stops_walkers(world.loaded_block(position))) return {};
    return cuboids_of(shape_as_drawn(world, position), position);
}

Cuboid extent_at(World& world, glm::ivec3 position) {
    const std::vector<Cuboid> parts = cuboids_of(shape_as_drawn(world, position), position);
    Cuboid whole = parts.front();
    for (const Cuboid& part : parts) whole = {glm::min(whole.low, part.low), glm::max(whole.high, part.high)};
    return whole;
}

PartsAt aimable_parts_of(World& world, Liquids liquids) {
    return [&world, liquids](glm::ivec3 position) -> std::vector<Cuboid> {
        const Block& block = world.loaded_block(position);
        if (block.liquid && liquids == Liquids::pass) return {};
        // The box round stairs is their whole cell. In anything else, the gaps are too small to aim through.
        if (block.shape != nullptr && block.shape->joining == Joining::stairs)
            return obstacles_at(world, position);
        return {extent_at(world, position)};
    };
}

}  // namespace voxatlas::app
