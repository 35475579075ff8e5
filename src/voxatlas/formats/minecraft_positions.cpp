#include "voxatlas/formats/minecraft_positions.hpp"

#include <array>
#include <cmath>
#include <glm/geometric.hpp>

#include "voxatlas/core/limits.hpp"

namespace voxatlas::detail {
namespace {

std::optional<glm::ivec3> position_from(const std::array<std::optional<std::int64_t>, 3>& parts) {
    glm::ivec3 position;
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<std::int64_t>& part = parts[axis];
        if (!part || *part < -limits::kCoordinate || *part > limits::kCoordinate) return std::nullopt;
        position[axis] = static_cast<int>(*part);
    }
    return position;
}

template <class Sequence>
const Sequence* triple_in(const nbt::Tag* tag) {
    const Sequence* sequence = tag == nullptr ? nullptr : tag->as<Sequence>();
    return sequence != nullptr && sequence->size() == 3 ? sequence : nullptr;
}

// Some programs move a vehicle and leave its passengers where they were in the world.
glm::dvec3 seat_of(const nbt::Compound& passenger, std::optional<glm::dvec3> vehicle) {
    constexpr double kFarthestSeat = 8;
    const std::optional<glm::dvec3> own = entity_position_in(passenger.find_tag("Pos"));
    return own && vehicle && glm::distance(*own, *vehicle) <= kFarthestSeat ? *own - *vehicle : glm::dvec3(0);
}

}  // namespace

std::optional<glm::ivec3> block_position_in(const nbt::Tag* tag) {
    if (const auto* array = triple_in<nbt::IntArray>(tag))
        return position_from({(*array)[0], (*array)[1], (*array)[2]});
    if (const auto* list = triple_in<nbt::List>(tag))
        return position_from({(*list)[0].integer(), (*list)[1].integer(), (*list)[2].integer()});
    return std::nullopt;
}

std::optional<glm::ivec3> xyz_in(const nbt::Compound& compound) {
    return position_from(
        {compound.find_integer("x"), compound.find_integer("y"), compound.find_integer("z")});
}

std::optional<glm::dvec3> entity_position_in(const nbt::Tag* tag) {
    const auto* list = triple_in<nbt::List>(tag);
    if (list == nullptr) return std::nullopt;
    glm::dvec3 position;
    for (int axis = 0; axis < 3; ++axis) {
        const auto* part = (*list)[axis].as<double>();
        if (part == nullptr || std::isnan(*part) || std::abs(*part) > limits::kCoordinate)
            return std::nullopt;
        position[axis] = *part;
    }
    return position;
}

nbt::Compound with_xyz(glm::ivec3 position, nbt::Compound compound) {
    compound.set("x", position.x).set("y", position.y).set("z", position.z);
    return compound;
}

// Files often keep a hanging entity's cell in the coordinates of the world that it came from, so it is
// worked out from the position instead.
glm::ivec3 home_cell(const nbt::Compound& entity, glm::dvec3 position) {
    glm::ivec3 cell(glm::floor(position));
    if (entity.find_tag("TileX") == nullptr && entity.find_tag("block_pos") == nullptr) return cell;
    // A painting of even size has its centre on an edge: above its cell, and to the right of it as seen
    // from the front. Its back is to the nearer side of the cell.
    const glm::dvec3 inside = glm::fract(position);
    if (inside.y == 0) --cell.y;
    if (inside.x == 0 && inside.z < 0.5) --cell.x;
    if (inside.z == 0 && inside.x > 0.5) --cell.z;
    return cell;
}

void move_entity(nbt::Compound& entity, glm::dvec3 position) {
    const std::optional<glm::dvec3> old_position = entity_position_in(entity.find_tag("Pos"));
    for (nbt::Entry& entry : entity.entries) {
        auto* passengers = std::get_if<nbt::List>(&entry.value);
        if (entry.name != "Passengers" || passengers == nullptr) continue;
        for (nbt::Tag& tag : *passengers) {
            if (auto* passenger = std::get_if<nbt::Compound>(&tag))
                move_entity(*passenger, position + seat_of(*passenger, old_position));
        }
    }
    const glm::ivec3 cell = home_cell(entity, position);
    if (entity.find_tag("TileX") != nullptr)
        entity.set("TileX", cell.x).set("TileY", cell.y).set("TileZ", cell.z);
    if (entity.find_tag("block_pos") != nullptr)
        entity.set("block_pos", nbt::IntArray{cell.x, cell.y, cell.z});
    entity.set("Pos", position_list(position));
}

}  // namespace voxatlas::detail
