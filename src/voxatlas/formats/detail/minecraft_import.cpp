#include "voxatlas/formats/detail/minecraft_import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "voxatlas/blocks/upgrade.hpp"
#include "voxatlas/formats/detail/legacy_entities.hpp"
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

MinecraftImport::MinecraftImport(std::string_view file, const OpenOptions& options,
                                 std::optional<int> data_version)
    : file_(file),
      options_(&options),
      data_version_(data_version),
      build_(std::make_shared<Build>(std::string(file), options.blocks)),
      reader_(build_->blocks(), file) {}

BlockId MinecraftImport::read_state(const std::string& state) {
    const BlockId block = reader_.read(state, data_version_);
    if (state.starts_with("minecraft:double_plant[") && BlockState::parse(state)["half"] == "upper") {
        plant_tops_.resize(build_->blocks().size());
        plant_tops_[block] = true;
    }
    return block;
}

std::vector<BlockId> MinecraftImport::read_palette(const nbt::Fields& owner, const nbt::List& list) {
    std::vector<BlockId> blocks;
    blocks.reserve(list.size());
    for (const nbt::Tag& entry : list) blocks.push_back(read_state(nbt::state_of(owner, entry)));
    return blocks;
}

void MinecraftImport::add_block_entity(std::optional<glm::ivec3> position, nbt::Compound data,
                                       glm::ivec3 base) {
    if (!position || !kWholeWorld.contains(base + *position)) {
        ++damaged_records_;
        return;
    }
    for (const std::string_view axis : {"x", "y", "z"}) data.erase(axis);
    block_entities_.push_back({base + *position, std::move(data), data_version_});
}

void MinecraftImport::add_entity(std::optional<glm::dvec3> position, nbt::Compound data, glm::ivec3 base) {
    if (!position || data.find<std::string>("id") == nullptr) {
        ++damaged_records_;
        return;
    }
    entities_.push_back({glm::dvec3(base) + *position, std::move(data), data_version_});
}

void MinecraftImport::add(std::vector<BlockEntity> block_entities, std::vector<Entity> entities) {
    std::ranges::move(block_entities, std::back_inserter(block_entities_));
    std::ranges::move(entities, std::back_inserter(entities_));
}

void MinecraftImport::match_plant_tops() {
    for (const glm::ivec3 cell : plant_top_cells_) {
        BlockState plant = BlockState::parse(build_->blocks()[build_->get(cell - glm::ivec3(0, 1, 0))].state);
        if (plant["half"] != "lower" || plant.properties.size() != 1) continue;
        plant.properties["half"] = "upper";
        build_->set(cell, reader_.intern(plant.text()));
    }
}

void MinecraftImport::place_block_entity(BlockEntity entity) {
    const BlockId block = build_->get(entity.position);
    // Some versions of Litematica save no id, and Minecraft and WorldEdit need one.
    if (entity.data.find<std::string>("id") == nullptr)
        entity.data.set("id", block_entity_id_for(build_->blocks()[block].name()));
    if (entity.data_version.value_or(0) < kFlatteningVersion) {
        build_->set(entity.position, with_legacy_block_entity(block, entity.data, reader_));
        if (is_obsolete_block_entity(entity.data)) return;
    }
    build_->set_block_entity(std::move(entity));
}

WorldFile MinecraftImport::finish(std::string format) {
    match_plant_tops();
    for (BlockEntity& entity : block_entities_) place_block_entity(std::move(entity));
    build_->finish();
    for (Entity& entity : entities_) {
        entity.position -= glm::dvec3(build_->origin());
        move_entity(entity.data, entity.position);
    }
    if (damaged_records_ > 0 && options_->warn) {
        options_->warn(fmt::format("{}: left out entities or block entities that have no position or id: {}",
                                   file_, damaged_records_));
    }
    WorldFile world{.format = std::move(format), .source = build_, .entities = std::move(entities_)};
    if (data_version_ >= kFlatteningVersion) world.data_version = data_version_;
    return world;
}

std::span<const nbt::Tag> optional_list(const nbt::Fields& owner, std::string_view name) {
    if (owner->find_tag(name) == nullptr) return {};
    return owner.get<nbt::List>(name);
}

void fail_palette_index(const nbt::Fields& owner, std::int64_t index) {
    owner.fail(fmt::format("damaged: a block has index {}, which is not in its palette", index));
}

}  // namespace voxatlas::detail
