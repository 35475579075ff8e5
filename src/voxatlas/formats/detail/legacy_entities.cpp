#include "voxatlas/formats/detail/legacy_entities.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

namespace voxatlas::detail {
namespace {

std::optional<BlockEntity> block_entity_at_xyz(const nbt::Compound& tags) {
    constexpr std::array kAxes{"x", "y", "z"};
    BlockEntity entity{{}, tags};
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<std::int64_t> value = tags.find_integer(kAxes[axis]);
        if (!value || *value < -limits::kCoordinate || *value > limits::kCoordinate) return std::nullopt;
        entity.position[axis] = static_cast<int>(*value);
        entity.data.erase(kAxes[axis]);
    }
    return entity;
}

std::optional<Entity> entity_at_pos(const nbt::Compound& tags) {
    const auto* position = tags.find<nbt::List>("Pos");
    if (position == nullptr || position->size() != 3) return std::nullopt;
    Entity entity{{}, tags};
    for (int axis = 0; axis < 3; ++axis) {
        const auto* value = (*position)[axis].as<double>();
        if (value == nullptr || std::isnan(*value) || std::abs(*value) > limits::kCoordinate)
            return std::nullopt;
        entity.position[axis] = *value;
    }
    return entity;
}

template <class Thing>
std::vector<Thing> placed_entries(const nbt::List* list,
                                  std::optional<Thing> (*place)(const nbt::Compound&)) {
    std::vector<Thing> things;
    if (list == nullptr) return things;
    for (const nbt::Tag& entry : *list) {
        const auto* tags = entry.as<nbt::Compound>();
        if (tags == nullptr) continue;
        if (std::optional<Thing> thing = place(*tags)) things.push_back(std::move(*thing));
    }
    return things;
}

}  // namespace

std::vector<BlockEntity> block_entities_in(const nbt::List* list) {
    return placed_entries(list, block_entity_at_xyz);
}

std::vector<Entity> entities_in(const nbt::List* list) { return placed_entries(list, entity_at_pos); }

void move_entities_with_build(WorldFile& world, glm::ivec3 origin) {
    for (BlockEntity& entity : world.block_entities) entity.position -= origin;
    for (Entity& entity : world.entities) entity.position -= glm::dvec3(origin);
}

}  // namespace voxatlas::detail
