#include "voxatlas/formats/detail/minecraft_import.hpp"

#include <fmt/format.h>

#include <array>
#include <unordered_map>
#include <utility>

#include "voxatlas/formats/minecraft_positions.hpp"

namespace voxatlas::detail {
namespace {

// Most block entities are named after their block. The first ending that fits gives the others.
std::string block_entity_id_for(const std::string& block_name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 17> kIdsByEnding{{
        {"_hanging_sign", "hanging_sign"},
        {"_sign", "sign"},
        {"_banner", "banner"},
        {"_bed", "bed"},
        {"_shulker_box", "shulker_box"},
        {"_skull", "skull"},
        {"_head", "skull"},
        {"_campfire", "campfire"},
        {"_command_block", "command_block"},
        {"_shelf", "shelf"},
        {"copper_chest", "chest"},
        {"copper_golem_statue", "copper_golem_statue"},
        {":bee_nest", "beehive"},
        {":spawner", "mob_spawner"},
        {":moving_piston", "piston"},
        {":suspicious_sand", "brushable_block"},
        {":suspicious_gravel", "brushable_block"},
    }};
    if (!block_name.starts_with("minecraft:")) return block_name;
    for (const auto& [ending, id] : kIdsByEnding) {
        if (block_name.ends_with(ending)) return fmt::format("minecraft:{}", id);
    }
    return block_name;
}

}  // namespace

MinecraftImport::MinecraftImport(std::string_view file, const OpenOptions& options)
    : file_(file), options_(&options), build_(std::make_shared<Build>(std::string(file), options.blocks)) {}

std::vector<BlockId> MinecraftImport::intern_palette(const nbt::Fields& owner, const nbt::List& list) {
    std::vector<BlockId> blocks;
    blocks.reserve(list.size());
    for (const nbt::Tag& entry : list)
        blocks.push_back(build_->intern(nbt::state_of(owner.element(entry, "palette"))));
    return blocks;
}

void MinecraftImport::add_block_entity(std::optional<glm::ivec3> position, nbt::Compound data,
                                       glm::ivec3 base) {
    if (!position || !kWholeWorld.contains(base + *position)) {
        ++damaged_records_;
        return;
    }
    for (const std::string_view axis : {"x", "y", "z"}) data.erase(axis);
    world_.block_entities.push_back({base + *position, std::move(data)});
}

void MinecraftImport::add_entity(std::optional<glm::dvec3> position, nbt::Compound data, glm::ivec3 base) {
    if (!position || data.find<std::string>("id") == nullptr) {
        ++damaged_records_;
        return;
    }
    world_.entities.push_back({glm::dvec3(base) + *position, std::move(data)});
}

// Some versions of Litematica save no id, and Minecraft and WorldEdit need one.
void MinecraftImport::name_block_entities() {
    std::unordered_map<ColumnKey, std::vector<BlockEntity*>, KeyHash> nameless;
    for (BlockEntity& entity : world_.block_entities) {
        if (entity.data.find<std::string>("id") == nullptr)
            nameless[column_of(entity.position)].push_back(&entity);
    }
    for (const auto& [key, entities] : nameless) {
        const ChunkColumn column = build_->load(key);
        for (BlockEntity* entity : entities) {
            const Block& block = build_->blocks()[block_in(&column, entity->position)];
            entity->data.set("id", block_entity_id_for(block.name()));
        }
    }
}

WorldFile MinecraftImport::finish(std::string format, std::optional<std::int64_t> data_version) {
    build_->finish();
    for (BlockEntity& entity : world_.block_entities) entity.position -= build_->origin();
    for (Entity& entity : world_.entities) {
        entity.position -= glm::dvec3(build_->origin());
        move_entity(entity.data, entity.position);
    }
    name_block_entities();
    if (damaged_records_ > 0 && options_->warn) {
        options_->warn(fmt::format("{}: left out entities or block entities that have no position or id: {}",
                                   file_, damaged_records_));
    }
    world_.format = std::move(format);
    world_.source = build_;
    if (data_version && *data_version > 0 && *data_version <= INT32_MAX)
        world_.data_version = static_cast<int>(*data_version);
    return std::move(world_);
}

std::span<const nbt::Tag> optional_list(const nbt::Fields& owner, std::string_view name) {
    if (owner->find_tag(name) == nullptr) return {};
    return owner.get<nbt::List>(name);
}

void fail_palette_index(const nbt::Fields& owner, std::int64_t index) {
    owner.fail(fmt::format("damaged: a block has index {}, which is not in its palette", index));
}

}  // namespace voxatlas::detail
