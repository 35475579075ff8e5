#include "voxatlas/blocks/detail/param2.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <string>

#include "voxatlas/blocks/face.hpp"

namespace voxatlas::detail {
namespace {

/// Where a node's top (+Y) and back (+Z in Luanti) point once it is turned.
struct Facedir {
    Face up;
    Face back;
};

Facedir facedir_of(int param2) {
    using enum Face;
    constexpr std::array kUps{top, north, south, east, west, bottom};
    constexpr std::array<std::array<Face, 4>, 6> kBacks{{{north, east, south, west},
                                                         {bottom, east, top, west},
                                                         {top, east, bottom, west},
                                                         {north, bottom, south, top},
                                                         {north, top, south, bottom},
                                                         {north, west, south, east}}};
    const int facedir = param2 % 32 % 24;  // The high bits are a colour.
    return {kUps[facedir / 4], kBacks[facedir / 4][facedir % 4]};
}

/// The side of its cell that a wallmounted node is fixed to.
Face mounting_side(int param2) {
    using enum Face;
    return std::array{top, bottom, east, west, north, south, top, bottom}[param2 % 8];
}

bool points_sideways(Face face) { return axis_of(face) != 1; }

/// For blocks that only turn about the vertical.
void face_sideways(BlockState& state, Face face) {
    state.properties["facing"] = direction_word(points_sideways(face) ? face : Face::north);
}

/// On the left of someone who looks toward `ahead` with their head toward `up`.
glm::ivec3 left_hand_side(Face up, Face ahead) {
    // The cross product, which GLM has only for floats.
    const glm::ivec3 a = normal_of(up);
    const glm::ivec3 b = normal_of(ahead);
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

void keep_unturned(BlockState& /*state*/, int /*param2*/) {}

void turn_to_back(BlockState& state, int param2) { face_sideways(state, facedir_of(param2).back); }

void turn_to_front(BlockState& state, int param2) { face_sideways(state, opposite(facedir_of(param2).back)); }

void turn_to_top(BlockState& state, int param2) {
    state.properties["facing"] = direction_word(facedir_of(param2).up);
}

void turn_pillar(BlockState& state, int param2) {
    state.properties["axis"] = std::string(1, "xyz"[axis_of(facedir_of(param2).up)]);
}

void turn_stairs(BlockState& state, int param2) {
    // The full sides are the underside and the back, and for a corner the left too, in whichever order.
    const auto [up, back] = facedir_of(param2);
    const glm::ivec3 corner = normal_of(back) - normal_of(up) + left_hand_side(up, back);
    const Face facing = points_sideways(back) ? back : opposite(up);
    face_sideways(state, facing);
    state.properties["half"] = corner.y > 0 ? "top" : "bottom";

    const glm::ivec3 leftward = left_hand_side(Face::top, facing) * corner;
    if (state["shape"] != "straight" && leftward.x + leftward.z < 0)
        state.properties["shape"] = state["shape"] == "inner_left" ? "inner_right" : "outer_right";
}

void turn_slab(BlockState& state, int param2) {
    if (facedir_of(param2).up == Face::bottom)
        state.properties["type"] = state["type"] == "top" ? "bottom" : "top";
}

void turn_trapdoor(BlockState& state, int param2) {
    const auto [up, back] = facedir_of(param2);
    const bool open = state["open"] == "true";
    const Face panel = open ? back : opposite(up);
    const Face hinge = open ? opposite(up) : back;
    const bool upright = points_sideways(panel);
    state.properties["open"] = upright ? "true" : "false";
    state.properties["half"] = (upright ? hinge : panel) == Face::top ? "top" : "bottom";
    face_sideways(state, opposite(upright ? panel : hinge));
}

void fix_to_side(BlockState& state, Face side) {
    state.properties["face"] = points_sideways(side) ? "wall" : side == Face::top ? "ceiling" : "floor";
    face_sideways(state, opposite(side));
}

void turn_lever(BlockState& state, int param2) { fix_to_side(state, facedir_of(param2).back); }

void turn_button(BlockState& state, int param2) { fix_to_side(state, mounting_side(param2)); }

void turn_from_wall(BlockState& state, int param2) { face_sideways(state, opposite(mounting_side(param2))); }

void turn_torch(BlockState& state, int param2) {
    if (!points_sideways(mounting_side(param2))) return;
    state.name.insert(state.name.rfind("torch"), "wall_");
    turn_from_wall(state, param2);
}

void turn_vine(BlockState& state, int param2) {
    const Face side = mounting_side(param2);
    state.properties[points_sideways(side) ? direction_word(side) : "up"] = "true";
}

void add_quarter_turns(BlockState& state, int clockwise_turns) {
    constexpr std::array<std::string_view, 4> kCompass{"north", "east", "south", "west"};
    const auto start = std::ranges::find(kCompass, state["facing"]) - kCompass.begin();
    state.properties["facing"] = kCompass[(start + clockwise_turns) % 4];
}

constexpr std::array kUnturnedParam2{0};
constexpr std::array kFloorParam2{1};
constexpr std::array kLevelParam2{0, 1, 2, 3};
constexpr std::array kWallParam2{5, 2, 3, 4};
constexpr std::array kAxisParam2{0, 4, 8, 12, 16, 20};
constexpr std::array kUprightOrInvertedParam2{0, 1, 2, 3, 20, 21, 22, 23};

constexpr std::array<Param2Meaning, 13> kParam2Meanings{{
    {"", keep_unturned, kUnturnedParam2},
    {"back", turn_to_back, kLevelParam2},
    {"front", turn_to_front, kLevelParam2},
    {"up", turn_to_top, kAxisParam2},
    {"axis", turn_pillar, kAxisParam2},
    {"stairs", turn_stairs, kUprightOrInvertedParam2},
    {"slab", turn_slab, kUprightOrInvertedParam2},
    {"trapdoor", turn_trapdoor, kUprightOrInvertedParam2},
    {"lever", turn_lever, kLevelParam2},
    {"wall", turn_from_wall, kWallParam2},
    {"torch", turn_torch, kFloorParam2},
    {"vine", turn_vine, kWallParam2},
    {"button", turn_button, kWallParam2},
}};

}  // namespace

const Param2Meaning& param2_meaning(std::string_view name) {
    const auto found = std::ranges::find(kParam2Meanings, name, &Param2Meaning::name);
    assert(found != kParam2Meanings.end());
    return *found;
}

BlockState canonical_state(BlockState state) {
    if (state.satisfies("shape=inner_right|outer_right")) {
        state.properties["shape"] = state["shape"] == "inner_right" ? "inner_left" : "outer_left";
        add_quarter_turns(state, 1);
    } else if (state.satisfies("open=true hinge=left|right")) {
        const bool hinged_left = state["hinge"] == "left";
        state.properties["open"] = "false";
        state.properties["hinge"] = hinged_left ? "right" : "left";
        add_quarter_turns(state, hinged_left ? 1 : 3);
    }
    return state;
}

}  // namespace voxatlas::detail
