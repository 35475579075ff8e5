#include "app/viewer/placement.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include "app/viewer/placed_state.hpp"
#include "voxatlas/blocks/shape.hpp"

namespace voxatlas::app {
namespace {

constexpr glm::ivec3 kOneUp(0, 1, 0);

const Block& block_there(World& world, glm::ivec3 position) { return world.blocks()[world.block(position)]; }

bool is_plant(const Block& block) { return block.has_form("cross tall_plant pitcher_plant crop"); }

bool gives_way(const Block& block) { return block.fill == Fill::none || block.is_fluid() || is_plant(block); }

// From one half of a door, a bed or a tall plant to the other.
std::optional<glm::ivec3> step_to_other_half(const BlockState& state) {
    if (state.satisfies("half=lower|upper")) return state["half"] == "lower" ? kOneUp : -kOneUp;
    for (const Face side : kCompass) {
        if (state.satisfies("part=foot|head facing=" + direction_word(side)))
            return normal_of(state["part"] == "foot" ? side : opposite(side));
    }
    return std::nullopt;
}

std::vector<glm::ivec3> cells_of_whole(World& world, glm::ivec3 position) {
    const BlockState state = BlockState::parse(block_there(world, position).state);
    const std::optional<glm::ivec3> step = step_to_other_half(state);
    if (!step) return {position};
    const BlockState other = BlockState::parse(block_there(world, position + *step).state);
    if (other.name != state.name || step_to_other_half(other) != -*step) return {position};
    return {position, position + *step};
}

// A slab fills the one that it is laid on, or the one in the cell where it would go.
Plan plan_doubling(World& world, const Block& item, const RayHit& hit) {
    if (!item.has_form("slab")) return {};
    const std::string name = BlockState::parse(item.state).name;
    const auto holds = [&](glm::ivec3 position, std::string_view conditions) {
        const BlockState there = BlockState::parse(block_there(world, position).state);
        return there.name == name && there.satisfies(conditions);
    };
    const bool onto =
        axis_of(hit.face) == 1 && holds(hit.position, hit.face == Face::top ? "type=bottom|" : "type=top");
    const glm::ivec3 position = onto ? hit.position : hit.position + normal_of(hit.face);
    if (!holds(position, "type=bottom|top|")) return {};
    return {{position, name + "[type=double]"}};
}

// `state` at `position`, with its other half if it has one, in place of any plants.
Plan plan_filling(World& world, const BlockState& state, glm::ivec3 position) {
    Plan plan{{position, state.text()}};
    if (const std::optional<PlannedBlock> other = other_half_of(state, position)) plan.push_back(*other);
    for (const PlannedBlock& own : Plan(plan)) {
        if (!kWholeWorld.contains(own.position) || !gives_way(block_there(world, own.position))) return {};
        for (const PlannedBlock& uprooted : plan_breaking(world, own.position)) {
            if (std::ranges::count(plan, uprooted.position, &PlannedBlock::position) == 0)
                plan.push_back(uprooted);
        }
    }
    return plan;
}

}  // namespace

std::optional<PlannedBlock> other_half_of(BlockState state, glm::ivec3 position) {
    const std::optional<glm::ivec3> step = step_to_other_half(state);
    if (!step) return std::nullopt;
    const bool upright = step->y != 0;
    state.properties[upright ? "half" : "part"] = upright ? "upper" : "head";
    return PlannedBlock{position + *step, state.text()};
}

Plan plan_placing(World& world, const BlockRegistry& registry, const Block& item, const RayHit& hit,
                  const Camera& builder) {
    if (Plan doubled = plan_doubling(world, item, hit); !doubled.empty()) return doubled;

    Approach approach{hit.face, builder.yaw, builder.pitch, hit.face == Face::bottom, false};
    if (approach.on_wall()) approach.high = hit.point.y - hit.position.y > 0.5;
    glm::ivec3 position = hit.position + normal_of(hit.face);
    // A plant gives up its place, but not to its own kind: cane grows on cane.
    if (const Block& aimed = world.blocks()[hit.block]; is_plant(aimed) && aimed.type != item.type) {
        position = BlockState::parse(aimed.state)["half"] == "upper" ? hit.position - kOneUp : hit.position;
        approach.face = Face::top;
        approach.high = false;
    }
    const Block& replaced = block_there(world, position);
    approach.wet = replaced.fluid == Fluid::water && replaced.fluid_level == 0;

    std::optional<BlockState> state = placed_state(registry, item, approach);
    if (!state) return {};
    if (item.has_form("door")) {
        const Face left = kCompass[(compass_index(approach.heading()) + 3) % 4];
        const Block& beside = block_there(world, position + normal_of(left));
        const bool pairs = beside.has_form("door") && BlockState::parse(beside.state)["hinge"] != "right";
        state->properties["hinge"] = pairs ? "right" : "left";
    }
    return plan_filling(world, *state, position);
}

Plan plan_breaking(World& world, glm::ivec3 position) {
    Plan plan;
    for (const glm::ivec3 cell : cells_of_whole(world, position)) {
        plan.push_back({cell, block_there(world, cell).water ? "minecraft:water" : "minecraft:air"});
    }
    return plan;
}

Plan plan_opening(World& world, glm::ivec3 position) {
    const std::vector<glm::ivec3> cells = cells_of_whole(world, position);
    // Old files say it only in a door's lower half.
    const bool open = std::ranges::any_of(cells, [&](glm::ivec3 cell) {
        return BlockState::parse(block_there(world, cell).state)["open"] == "true";
    });
    Plan plan;
    for (const glm::ivec3 cell : cells) {
        const Block& block = block_there(world, cell);
        BlockState state = BlockState::parse(block.state);
        // A Luanti node has no property for it.
        const bool has_property = state.name_space() == "minecraft" || !state["facing"].empty();
        if (!has_property || !block.has_form("door trapdoor hinged_trapdoor gate bamboo_gate")) return {};
        state.properties["open"] = open ? "false" : "true";
        plan.push_back({cell, state.text()});
    }
    return plan;
}

}  // namespace voxatlas::app
