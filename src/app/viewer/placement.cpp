#include "app/viewer/placement.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>

#include "voxatlas/blocks/block_state.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::app {
namespace {

constexpr glm::ivec3 kOneUp(0, 1, 0);

/// How a block comes to its cell.
struct Approach {
    Face face;     ///< Of the block that it is put against.
    Face heading;  ///< Where the builder looks.
    bool high;     ///< Against a ceiling, or the upper half of a wall.

    [[nodiscard]] bool on_wall() const { return axis_of(face) != 1; }
};

const Block& block_there(World& world, glm::ivec3 position) { return world.blocks()[world.block(position)]; }

// Whether the block's name is one of `kinds`, or ends in one: "oak_door" is a "door".
bool is_kind(const BlockState& state, std::string_view kinds) {
    const std::string name = '_' + std::string(state.bare_name());
    return state.name_space() == "minecraft" &&
           std::ranges::any_of(split(kinds, " "), [&](std::string_view kind) {
               return name.ends_with('_' + std::string(kind));
           });
}

bool is_plant(const Block& block) {
    return block.form == "cross" || block.form == "tall_plant" || block.form == "crop";
}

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

// Torches, ladders and the like, which hold on to the face that was hit. False if they cannot.
bool attach(BlockState& state, const Approach& approach) {
    auto& properties = state.properties;
    const std::string outward =
        direction_word(approach.on_wall() ? approach.face : opposite(approach.heading));
    if (is_kind(state, "torch sign banner") && !is_kind(state, "hanging_sign")) {
        if (approach.on_wall()) state.name.insert(state.name.find_last_of(":_") + 1, "wall_");
        if (approach.on_wall())
            properties["facing"] = outward;
        else if (!is_kind(state, "torch"))
            properties["rotation"] = std::to_string(4 * compass_index(approach.heading));
        return approach.face != Face::bottom;
    }
    if (is_kind(state, "ladder trapdoor button lever")) properties["facing"] = outward;
    if (is_kind(state, "trapdoor")) properties["half"] = approach.high ? "top" : "bottom";
    if (is_kind(state, "button lever"))
        properties["face"] = approach.on_wall() ? "wall" : approach.high ? "ceiling" : "floor";
    if (is_kind(state, "vine glow_lichen")) properties[direction_word(opposite(approach.face))] = "true";
    if (is_kind(state, "rod")) properties["facing"] = direction_word(approach.face);
    if (approach.face == Face::bottom && is_kind(state, "lantern") &&
        !is_kind(state, "sea_lantern o_lantern"))
        properties["hanging"] = "true";
    return true;
}

// Stairs, fences and panes get no corners or arms here: the mesher takes those from their neighbours.
void orient(BlockState& state, const Approach& approach) {
    constexpr std::string_view kAlongAxis =
        "log wood crimson_stem warped_stem hyphae pillar basalt bone_block hay_block chain";
    constexpr std::string_view kWithFront =
        "furnace smoker loom dispenser dropper observer beehive bee_nest barrel piston carved_pumpkin "
        "jack_o_lantern chest anvil lectern repeater comparator glazed_terracotta hanging_sign";
    auto& properties = state.properties;
    if (is_kind(state, kAlongAxis)) properties["axis"] = std::string(1, "xyz"[axis_of(approach.face)]);
    if (is_kind(state, kWithFront)) properties["facing"] = direction_word(opposite(approach.heading));
    if (is_kind(state, "stairs door fence_gate bed")) properties["facing"] = direction_word(approach.heading);
    if (is_kind(state, "stairs")) properties["half"] = approach.high ? "top" : "bottom";
    if (is_kind(state, "slab")) properties["type"] = approach.high ? "top" : "bottom";
    if (is_kind(state, "door")) properties["half"] = "lower";
    if (is_kind(state, "bed")) properties["part"] = "foot";
    if (is_kind(state, "rail"))
        properties["shape"] = axis_of(approach.heading) == 0 ? "east_west" : "north_south";
}

// A slab fills the one that it is laid on, or the one in the cell where it would go.
Plan plan_doubling(World& world, const BlockState& item, const RayHit& hit) {
    if (!is_kind(item, "slab")) return {};
    const auto holds = [&](glm::ivec3 position, std::string_view conditions) {
        const BlockState there = BlockState::parse(block_there(world, position).state);
        return there.name == item.name && there.satisfies(conditions);
    };
    const bool onto =
        axis_of(hit.face) == 1 && holds(hit.position, hit.face == Face::top ? "type=bottom|" : "type=top");
    const glm::ivec3 position = onto ? hit.position : hit.position + normal_of(hit.face);
    if (!holds(position, "type=bottom|top|")) return {};
    return {{position, item.name + "[type=double]"}};
}

// `state` at `position`, with its other half if it has one, in place of any plants.
Plan plan_filling(World& world, BlockState state, glm::ivec3 position) {
    Plan plan{{position, state.text()}};
    if (const std::optional<glm::ivec3> step = step_to_other_half(state)) {
        const bool upright = step->y != 0;
        state.properties[upright ? "half" : "part"] = upright ? "upper" : "head";
        plan.push_back({position + *step, state.text()});
    }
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

std::string item_state(const std::string& state) {
    BlockState item = BlockState::parse(state);
    if (item.name_space() != "minecraft") return state;
    for (const char* key :
         {"axis", "down", "east", "face", "facing", "half", "hanging", "hinge", "north", "open", "part",
          "rotation", "shape", "south", "type", "up", "waterlogged", "west"})
        item.properties.erase(key);
    // Leaves that say nothing of decay are written as persistent, as those that a player places are.
    item.properties.erase("distance");
    item.properties.erase("persistent");
    if (is_kind(item, "wall_torch wall_sign wall_banner")) item.name.erase(item.name.rfind("wall_"), 5);
    return item.text();
}

Plan plan_placing(World& world, const Block& item, const RayHit& hit, double yaw) {
    BlockState state = BlockState::parse(item.state);
    if (Plan doubled = plan_doubling(world, state, hit); !doubled.empty()) return doubled;

    Approach approach{hit.face, kCompass[std::lround(std::fmod(yaw, 360) / 90) & 3],
                      hit.face == Face::bottom};
    if (approach.on_wall()) approach.high = hit.point.y - hit.position.y > 0.5;
    glm::ivec3 position = hit.position + normal_of(hit.face);
    // A plant gives up its place, but not to its own kind: cane grows on cane.
    if (const Block& aimed = world.blocks()[hit.block]; is_plant(aimed) && aimed.type != item.type) {
        position = BlockState::parse(aimed.state)["half"] == "upper" ? hit.position - kOneUp : hit.position;
        approach = {Face::top, approach.heading, false};
    }

    if (!attach(state, approach)) return {};
    orient(state, approach);
    if (item.form == "tall_plant") state.properties["half"] = "lower";
    if (is_kind(state, "door")) {
        const Face left = kCompass[(compass_index(approach.heading) + 3) % 4];
        const BlockState beside = BlockState::parse(block_there(world, position + normal_of(left)).state);
        state.properties["hinge"] = is_kind(beside, "door") && beside["hinge"] != "right" ? "right" : "left";
    }
    return plan_filling(world, state, position);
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
        BlockState state = BlockState::parse(block_there(world, cell).state);
        if (!is_kind(state, "door trapdoor fence_gate")) return {};
        state.properties["open"] = open ? "false" : "true";
        plan.push_back({cell, state.text()});
    }
    return plan;
}

}  // namespace voxatlas::app
