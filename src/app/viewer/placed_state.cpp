#include "app/viewer/placed_state.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "voxatlas/blocks/shape.hpp"

namespace voxatlas::app {
namespace {

constexpr std::string_view kWallWord = "wall_";

/// A state that takes only the values that its block has.
struct CheckedState {
    BlockState state;
    Properties properties;

    [[nodiscard]] bool takes(std::string_view key, std::string_view value) const {
        const auto found = properties.find(key);
        return found != properties.end() && std::ranges::count(found->second, value) > 0;
    }
    void offer(const std::string& key, const std::string& value) {
        if (takes(key, value)) state.properties[key] = value;
    }
};

// From 0 up to `steps`, clockwise from north.
int turn_in_steps(double yaw, int steps) {
    return static_cast<int>(std::lround(std::fmod(yaw, 360) / 360 * steps) + steps) % steps;
}

Face right_of(Face side) { return kCompass[(compass_index(side) + 1) % 4]; }

// The block that takes its place on a wall, such as "soul_wall_torch" or "oak_wall_hanging_sign".
std::optional<std::string> wall_twin_of(const BlockState& state) {
    if (state.name_space() != "minecraft") return std::nullopt;
    for (auto end = state.name.find(':'); end != std::string::npos; end = state.name.find('_', end + 1)) {
        std::string name = std::string(state.name).insert(end + 1, kWallWord);
        if (!BlockRegistry::with_defaults({name})["facing"].empty()) return name;
    }
    return std::nullopt;
}

Face facing_for(const Block& item, const CheckedState& placed, const Approach& approach) {
    const Face heading = approach.heading();
    if (item.has_form("cluster rod lightning_rod shulker_box")) return approach.face;
    if (item.has_form("hopper")) return approach.on_wall() ? opposite(approach.face) : Face::bottom;
    if (item.has_form("cocoa bell_frame")) return approach.on_wall() ? opposite(approach.face) : heading;
    if (placed.takes("face", "wall")) return approach.on_wall() ? approach.face : heading;
    if (item.has_form("ladder trapdoor hinged_trapdoor hook") && approach.on_wall()) return approach.face;
    if (item.has_form("stairs door gate bamboo_gate bed campfire decorated_pot sensor")) return heading;
    if (item.has_form("observer")) return approach.gaze();
    if (item.has_form("anvil")) return right_of(heading);
    return opposite(placed.takes("facing", "up") ? approach.gaze() : heading);
}

// Where the front points, and then the top.
std::string orientation_for(const Approach& approach) {
    const Face front = opposite(approach.gaze());
    Face top = Face::top;
    if (axis_of(front) == 1) top = front == Face::top ? approach.heading() : opposite(approach.heading());
    return direction_word(front) + '_' + direction_word(top);
}

void turn_to_builder(CheckedState& placed, const Block& item, const Approach& approach) {
    constexpr int kRotations = 16;
    const bool looks_along_x = axis_of(approach.heading()) == 0;
    placed.offer("facing", direction_word(facing_for(item, placed, approach)));
    placed.offer("orientation", orientation_for(approach));
    placed.offer("shape", looks_along_x ? "east_west" : "north_south");
    // A head counts its turn from north, and a sign from south.
    const bool is_head = item.has_form("skull head piglin_head dragon_head");
    placed.offer("rotation", std::to_string(turn_in_steps(approach.yaw + (is_head ? 180 : 0), kRotations)));
    if (item.has_form("portal")) {
        placed.offer("axis", looks_along_x ? "z" : "x");
    } else {
        placed.offer("axis", std::string(1, "xyz"[axis_of(approach.face)]));
    }
}

void attach_to_face(CheckedState& placed, const Block& item, const Approach& approach) {
    const bool on_ceiling = approach.face == Face::bottom;
    const std::string surface = approach.on_wall() ? "wall" : on_ceiling ? "ceiling" : "floor";
    placed.offer("face", surface);
    placed.offer("attachment", approach.on_wall() ? "single_wall" : surface);
    placed.offer("half", approach.high ? "top" : "bottom");
    placed.offer("type", approach.high ? "top" : "bottom");
    placed.offer("vertical_direction", on_ceiling ? "down" : "up");
    if (on_ceiling) placed.offer("hanging", "true");
    if (!item.has_form("vine")) return;
    const std::string held_by = direction_word(opposite(approach.face));
    placed.offer(placed.takes(held_by, "true") ? held_by : direction_word(approach.heading()), "true");
}

}  // namespace

Face Approach::heading() const { return kCompass[turn_in_steps(yaw, 4)]; }

Face Approach::gaze() const { return pitch > 45 ? Face::top : pitch < -45 ? Face::bottom : heading(); }

std::string item_state(const std::string& state) {
    BlockState item = BlockState::parse(state);
    if (item.name_space() != "minecraft") return state;
    for (const char* key : {"attachment",
                            "axis",
                            "down",
                            "east",
                            "face",
                            "facing",
                            "half",
                            "hanging",
                            "hinge",
                            "north",
                            "open",
                            "orientation",
                            "part",
                            "rotation",
                            "shape",
                            "south",
                            "type",
                            "up",
                            "vertical_direction",
                            "waterlogged",
                            "west"})
        item.properties.erase(key);
    // Leaves that say nothing of decay are written as persistent, as those that a player places are.
    item.properties.erase("distance");
    item.properties.erase("persistent");
    if (const auto word = item.name.find(kWallWord); word != std::string::npos) {
        BlockState standing = item;
        standing.name.erase(word, kWallWord.size());
        if (wall_twin_of(standing) == item.name) return standing.text();
    }
    return item.text();
}

std::optional<BlockState> placed_state(const BlockRegistry& registry, const Block& item,
                                       const Approach& approach) {
    BlockState state = BlockState::parse(item.state);
    const std::optional<std::string> twin = wall_twin_of(state);
    const bool hangs = item.has_form("hanging_sign");
    if (twin && approach.face == Face::bottom && !hangs) return std::nullopt;
    const bool uses_twin = twin && approach.on_wall();
    if (uses_twin) state.name = *twin;

    CheckedState placed{state, registry.properties_of(state.name)};
    turn_to_builder(placed, item, approach);
    attach_to_face(placed, item, approach);
    // A hanging sign's bar stands out from the wall.
    if (uses_twin) placed.offer("facing", direction_word(hangs ? right_of(approach.face) : approach.face));
    placed.offer("half", "lower");
    placed.offer("part", "foot");
    // Coral is waterlogged unless its state says otherwise.
    if (approach.wet || item.water) placed.offer("waterlogged", approach.wet ? "true" : "false");
    return std::move(placed.state);
}

}  // namespace voxatlas::app
