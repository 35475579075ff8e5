#include "voxatlas/formats/detail/entity_upgrade.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "voxatlas/blocks/upgrade.hpp"
#include "voxatlas/formats/detail/legacy_blocks.hpp"

namespace voxatlas::detail {
namespace {

constexpr int kWrappedSpawnDataVersion = 2831;
constexpr int kTwoSidedSignVersion = 3439;
constexpr int kItemComponentsVersion = 3818;
constexpr int kTextAsTagsVersion = 4290;

struct Renaming {
    std::string_view old_id;
    std::string_view new_id;
};

// Those that differ by more than their spelling in snake case.
constexpr auto kBlockEntityRenamings = std::to_array<Renaming>({
    {"airportal", "end_portal"},
    {"cauldron", "brewing_stand"},
    {"control", "command_block"},
    {"dldetector", "daylight_detector"},
    {"enchant_table", "enchanting_table"},
    {"record_player", "jukebox"},
    {"structure", "structure_block"},
    {"trap", "dispenser"},
});

constexpr auto kEntityRenamings = std::to_array<Renaming>({
    {"commandblock_minecart", "command_block_minecart"},
    {"ender_crystal", "end_crystal"},
    {"entity_horse", "horse"},
    {"evocation_illager", "evoker"},
    {"falling_sand", "falling_block"},
    {"illusion_illager", "illusioner"},
    {"lava_slime", "magma_cube"},
    {"minecart_chest", "chest_minecart"},
    {"minecart_command_block", "command_block_minecart"},
    {"minecart_furnace", "furnace_minecart"},
    {"minecart_hopper", "hopper_minecart"},
    {"minecart_rideable", "minecart"},
    {"minecart_spawner", "spawner_minecart"},
    {"minecart_tnt", "tnt_minecart"},
    {"mushroom_cow", "mooshroom"},
    {"ozelot", "ocelot"},
    {"pig_zombie", "zombified_piglin"},
    {"primed_tnt", "tnt"},
    {"snow_man", "snow_golem"},
    {"snowman", "snow_golem"},
    {"villager_golem", "iron_golem"},
    {"vindication_illager", "vindicator"},
    {"wither_boss", "wither"},
    {"xp_orb", "experience_orb"},
    {"xporb", "experience_orb"},
    {"zombie_pigman", "zombified_piglin"},
});

std::string snake_case_id(std::string_view id) {
    std::string snake;
    bool after_lower = false;
    for (const char letter : id) {
        const bool upper = letter >= 'A' && letter <= 'Z';
        if (upper && after_lower) snake += '_';
        snake += upper ? static_cast<char>(letter - 'A' + 'a') : letter;
        after_lower = letter >= 'a' && letter <= 'z';
    }
    return snake;
}

// "minecraft:item_frame" for "ItemFrame". A mod's id stays.
std::string flattened_id(std::string_view id, std::span<const Renaming> renamings) {
    constexpr std::string_view kNamespace = "minecraft:";
    const std::string_view bare = id.starts_with(kNamespace) ? id.substr(kNamespace.size()) : id;
    if (bare.find_first_of(":.") != std::string_view::npos) return std::string(id);
    const std::string snake = snake_case_id(bare);
    const auto found = std::ranges::find(renamings, snake, &Renaming::old_id);
    return fmt::format("{}{}", kNamespace,
                       found == renamings.end() ? std::string_view(snake) : found->new_id);
}

// Text was plain until 1.8 on signs, and until 1.13 in names. Its bytes stay, since NBT has its own UTF-8.
std::string as_json_text(std::string_view text) {
    if (text == "null") text = "";
    if (text.find_first_of("\"{[") == 0 && nlohmann::json::accept(text)) return std::string(text);
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') quoted += '\\';
        const auto code = static_cast<unsigned char>(letter);
        quoted += code < ' ' ? fmt::format("\\u{:04x}", code) : std::string(1, letter);
    }
    return quoted + '"';
}

std::string words_in_json_text(const nlohmann::json& text, int depth = 0) {
    constexpr int kDeepest = 32;
    if (text.is_string()) return text.get<std::string>();
    std::string words;
    if (depth == kDeepest) return words;
    if (text.is_array()) {
        for (const nlohmann::json& part : text) words += words_in_json_text(part, depth + 1);
    }
    for (const char* key : {"text", "extra"}) {
        if (text.contains(key)) words += words_in_json_text(text[key], depth + 1);
    }
    return words;
}

void unwrap_json_text(std::string& text) {
    const nlohmann::json parsed = nlohmann::json::parse(text, nullptr, false);
    if (!parsed.is_discarded()) text = words_in_json_text(parsed);
}

// Calls `change` on each compound in a list, which is unpacked if need be.
template <class Change>
void change_each(nbt::Compound& owner, const std::string& name, const Change& change) {
    if (const auto* packed = owner.find<nbt::PackedList>(name)) owner.set(name, packed->unpack());
    auto* list = owner.edit<nbt::List>(name);
    if (list == nullptr) return;
    for (nbt::Tag& tag : *list) {
        if (auto* element = std::get_if<nbt::Compound>(&tag)) change(*element);
    }
}

// Removes a compound from its owner. Empty if there is none.
nbt::Compound take_compound(nbt::Compound& owner, std::string_view name) {
    auto* found = owner.edit<nbt::Compound>(name);
    nbt::Compound taken = found != nullptr ? std::move(*found) : nbt::Compound();
    owner.erase(name);
    return taken;
}

class EntityUpgrade {
public:
    EntityUpgrade(std::optional<int> from, int to) : from_(from), to_(to) {}

    void block_entity(nbt::Compound& data) const {
        if (crosses(kFlatteningVersion)) {
            flatten_id(data, kBlockEntityRenamings);
            flatten_banner(data);
        }
        name_and_items(data);
        sign(data);
        spawner(data);
    }

    void entity(nbt::Compound& data) const {
        if (crosses(kFlatteningVersion)) flatten_id(data, kEntityRenamings);
        if (crosses(kFlatteningVersion) && from_) flatten_item_frame(data);
        name_and_items(data);
        change_each(data, "Passengers", [this](nbt::Compound& passenger) { entity(passenger); });
    }

private:
    [[nodiscard]] bool crosses(int version) const { return from_ < version && version <= to_; }

    static void flatten_id(nbt::Compound& data, std::span<const Renaming> renamings) {
        if (auto* id = data.edit<std::string>("id")) *id = flattened_id(*id, renamings);
    }

    // Its colours counted from black. The base colour is in the block's name by now.
    static void flatten_banner(nbt::Compound& data) {
        if (data.find_tag("Base") == nullptr || data.find_tag("Patterns") == nullptr) return;
        data.erase("Base");
        change_each(data, "Patterns", [](nbt::Compound& pattern) {
            pattern.set("Color", static_cast<std::int32_t>(~pattern.find_integer("Color").value_or(0) & 15));
        });
    }

    // It had four directions, and has six.
    static void flatten_item_frame(nbt::Compound& data) {
        constexpr std::array<std::int8_t, 4> kSouthWestNorthEast{3, 4, 2, 5};
        const auto* id = data.find<std::string>("id");
        const std::optional<std::int64_t> facing = data.find_integer("Facing");
        if (id != nullptr && *id == "minecraft:item_frame" && facing)
            data.set("Facing", kSouthWestNorthEast[*facing & 3]);
    }

    void name_and_items(nbt::Compound& data) const {
        if (auto* name = data.edit<std::string>("CustomName"); name != nullptr && !name->empty()) {
            if (crosses(kFlatteningVersion)) *name = as_json_text(*name);
            if (crosses(kTextAsTagsVersion)) unwrap_json_text(*name);
        }
        if (!crosses(kFlatteningVersion) && !crosses(kItemComponentsVersion)) return;
        for (const char* list : {"Items", "ArmorItems", "HandItems"})
            change_each(data, list, [this](nbt::Compound& stack) { item(stack); });
        for (const char* single : {"Item", "RecordItem", "Book"}) {
            if (auto* stack = data.edit<nbt::Compound>(single)) item(*stack);
        }
    }

    void item(nbt::Compound& stack) const {
        if (stack.find_tag("id") == nullptr || !stack.find_integer("Count")) return;
        nbt::Compound extra = take_compound(stack, "tag");
        if (crosses(kFlatteningVersion) && (from_ || stack.find_integer("Damage")))
            flatten_item(stack, extra);
        if (!crosses(kItemComponentsVersion)) {
            if (auto* inner = extra.edit<nbt::Compound>("BlockEntityTag")) block_entity(*inner);
            if (!extra.entries.empty()) stack.set("tag", std::move(extra));
            return;
        }
        stack.set("count", static_cast<std::int32_t>(stack.find_integer("Count").value_or(1)));
        stack.erase("Count");
        nbt::Compound components;
        if (const auto* damage = extra.find<std::int32_t>("Damage"))
            components.set("minecraft:damage", *damage);
        extra.erase("Damage");
        if (!extra.entries.empty()) components.set("minecraft:custom_data", std::move(extra));
        if (!components.entries.empty()) stack.set("components", std::move(components));
    }

    // Damage was the wear of a tool, the number of a map, or else a variant.
    void flatten_item(nbt::Compound& stack, nbt::Compound& extra) const {
        const nbt::Tag id = *stack.find_tag("id");
        const auto damage = static_cast<std::int32_t>(stack.find_integer("Damage").value_or(0) & INT16_MAX);
        std::optional<std::string> name = legacy_item_name(id, damage);
        if (!name) return;
        if (*name == "minecraft:filled_map") {
            extra.set("map", damage);
        } else if (*name == "minecraft:pig_spawn_egg") {
            const auto* mob = extra.find<nbt::Compound>("EntityTag");
            const auto* kind = mob == nullptr ? nullptr : mob->find<std::string>("id");
            if (kind != nullptr) name = flattened_id(*kind, kEntityRenamings) + "_spawn_egg";
        } else if (damage > 0 && name == legacy_item_name(id, 0)) {
            extra.set("Damage", damage);
        }
        stack.erase("Damage");
        stack.set("id", downgrade_state(BlockState::parse(*name), to_).name);
    }

    static nbt::Compound sign_side(nbt::List lines, std::string colour, bool glowing) {
        nbt::Compound side;
        side.set("messages", std::move(lines))
            .set("color", std::move(colour))
            .set("has_glowing_text", static_cast<std::int8_t>(glowing));
        return side;
    }

    static void give_sign_two_sides(nbt::Compound& data) {
        nbt::List lines;
        for (const char* key : kSignLines) {
            const auto* line = data.find<std::string>(key);
            lines.emplace_back(as_json_text(line != nullptr ? *line : ""));
            data.erase(key);
        }
        const auto* colour = data.find<std::string>("Color");
        const bool glowing = data.find_integer("GlowingText").value_or(0) != 0;
        data.set("front_text", sign_side(std::move(lines), colour != nullptr ? *colour : "black", glowing));
        data.set("back_text", sign_side(nbt::List(kSignLines.size(), as_json_text("")), "black", false));
        data.erase("Color");
        data.erase("GlowingText");
    }

    void sign(nbt::Compound& data) const {
        for (const char* key : kSignLines) {
            auto* line = data.edit<std::string>(key);
            if (line != nullptr && crosses(kFlatteningVersion)) *line = as_json_text(*line);
        }
        const auto has = [&](const char* key) { return data.find_tag(key) != nullptr; };
        if (crosses(kTwoSidedSignVersion) && std::ranges::any_of(kSignLines, has)) give_sign_two_sides(data);
        if (!crosses(kTextAsTagsVersion)) return;
        for (const char* key : {"front_text", "back_text"}) {
            auto* side = data.edit<nbt::Compound>(key);
            auto* lines = side == nullptr ? nullptr : side->edit<nbt::List>("messages");
            if (lines == nullptr) continue;
            for (nbt::Tag& line : *lines) {
                if (auto* text = std::get_if<std::string>(&line)) unwrap_json_text(*text);
            }
        }
    }

    // Until 1.9, a mob's id lay beside its other tags.
    static void move_id_into_mob(nbt::Compound& owner, const char* id_key, const char* old_key,
                                 const char* new_key) {
        const auto* found = owner.find<std::string>(id_key);
        if (found == nullptr) return;
        const std::string id = *found;
        nbt::Compound mob = take_compound(owner, old_key);
        mob.set("id", id);
        owner.set(new_key, std::move(mob));
        owner.erase(id_key);
    }

    void spawn_potential(nbt::Compound& potential) const {
        move_id_into_mob(potential, "Type", "Properties", "Entity");
        auto* mob = potential.edit<nbt::Compound>("Entity");
        if (mob == nullptr) return;
        entity(*mob);
        if (!crosses(kWrappedSpawnDataVersion)) return;
        const auto weight = static_cast<std::int32_t>(potential.find_integer("Weight").value_or(1));
        potential.set("data", nbt::Compound().set("entity", take_compound(potential, "Entity")));
        potential.set("weight", weight);
        potential.erase("Weight");
    }

    void spawner(nbt::Compound& data) const {
        move_id_into_mob(data, "EntityId", "SpawnData", "SpawnData");
        change_each(data, "SpawnPotentials",
                    [this](nbt::Compound& potential) { spawn_potential(potential); });
        auto* mob = data.edit<nbt::Compound>("SpawnData");
        if (mob == nullptr || mob->find_tag("id") == nullptr) return;
        entity(*mob);
        if (crosses(kWrappedSpawnDataVersion))
            data.set("SpawnData", nbt::Compound().set("entity", take_compound(data, "SpawnData")));
    }

    static constexpr std::array kSignLines{"Text1", "Text2", "Text3", "Text4"};

    std::optional<int> from_;
    int to_;
};

}  // namespace

void upgrade_block_entity(nbt::Compound& data, std::optional<int> from, int to) {
    if (from < to) EntityUpgrade(from, to).block_entity(data);
}

void upgrade_entity(nbt::Compound& data, std::optional<int> from, int to) {
    if (from < to) EntityUpgrade(from, to).entity(data);
}

}  // namespace voxatlas::detail
