#include "voxatlas/formats/detail/legacy_entities.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "voxatlas/formats/detail/legacy_blocks.hpp"
#include "voxatlas/formats/minecraft_positions.hpp"

namespace voxatlas::detail {
namespace {

std::span<const nbt::Tag> elements_of(const nbt::List* list) {
    return list == nullptr ? std::span<const nbt::Tag>() : *list;
}

// "minecraft:blue" for 11.
std::string legacy_colour(std::int64_t number) {
    constexpr int kWool = 35;
    const std::string wool = legacy_state(kWool, static_cast<int>(number & 15));
    return wool.substr(0, wool.rfind('_'));
}

void read_legacy_skull(BlockState& state, const nbt::Compound& data) {
    constexpr std::array<std::string_view, 6> kKinds{"skeleton", "wither_skeleton", "zombie",
                                                     "player",   "creeper",         "dragon"};
    const std::int64_t kind = data.find_integer("SkullType").value_or(-1);
    if (kind < 0 || kind >= std::ssize(kKinds)) return;
    const bool on_wall = state.name.ends_with("_wall_skull");
    const std::string_view noun = kKinds[kind].ends_with("skeleton") ? "skull" : "head";
    state.name = fmt::format("minecraft:{}_{}{}", kKinds[kind], on_wall ? "wall_" : "", noun);
    if (!on_wall) state.properties["rotation"] = std::to_string(data.find_integer("Rot").value_or(0) & 15);
}

void read_legacy_pot(BlockState& state, const nbt::Compound& data) {
    const nbt::Tag* item = data.find_tag("Item");
    if (item == nullptr) return;
    const auto damage = static_cast<int>(data.find_integer("Data").value_or(0) & 15);
    const BlockState plant = BlockState::parse(legacy_item_name(*item, damage).value_or("air"));
    const bool empty = plant.bare_name() == "air";
    state.name = empty ? "minecraft:flower_pot" : fmt::format("minecraft:potted_{}", plant.bare_name());
}

}  // namespace

std::vector<BlockEntity> block_entities_in(const nbt::List* list, int data_version) {
    std::vector<BlockEntity> entities;
    for (const nbt::Tag& entry : elements_of(list)) {
        const auto* tags = entry.as<nbt::Compound>();
        const std::optional<glm::ivec3> position = tags == nullptr ? std::nullopt : xyz_in(*tags);
        if (!position) continue;
        entities.push_back({*position, *tags, data_version});
        for (const std::string_view name : {"x", "y", "z", "keepPacked"}) entities.back().data.erase(name);
    }
    return entities;
}

std::vector<Entity> entities_in(const nbt::List* list, int data_version) {
    std::vector<Entity> entities;
    for (const nbt::Tag& entry : elements_of(list)) {
        const auto* tags = entry.as<nbt::Compound>();
        if (tags == nullptr) continue;
        if (const std::optional<glm::dvec3> position = entity_position_in(tags->find_tag("Pos")))
            entities.push_back({*position, *tags, data_version});
    }
    return entities;
}

BlockId with_legacy_block_entity(BlockId block, const nbt::Compound& data, const BlockReader& reader) {
    BlockState state = BlockState::parse(reader.blocks()[block].state);
    if (state.name_space() != "minecraft") return block;
    const std::string name(state.bare_name());
    if (name == "red_bed" && data.find_integer("color")) {
        state.name = legacy_colour(*data.find_integer("color")) + "_bed";
    } else if ((name == "white_banner" || name == "white_wall_banner") && data.find_integer("Base")) {
        // Banners counted colours as dyes do, from black to white.
        state.name = legacy_colour(~*data.find_integer("Base")) + name.substr(name.find('_'));
    } else if (name == "skeleton_skull" || name == "skeleton_wall_skull") {
        read_legacy_skull(state, data);
    } else if (name == "flower_pot" || name.starts_with("potted_")) {
        read_legacy_pot(state, data);
    } else if (name == "note_block") {
        constexpr std::int64_t kHighestNote = 24;
        const std::int64_t note = data.find_integer("note").value_or(0);
        state.properties["note"] = std::to_string(std::clamp<std::int64_t>(note, 0, kHighestNote));
    } else {
        return block;
    }
    return reader.intern(state.text());
}

bool is_obsolete_block_entity(const nbt::Compound& data) {
    const auto* id = data.find<std::string>("id");
    return id != nullptr && (*id == "FlowerPot" || *id == "minecraft:flower_pot" || *id == "Music" ||
                             *id == "minecraft:noteblock" || *id == "minecraft:note_block");
}

}  // namespace voxatlas::detail
