#include "voxatlas/formats/detail/minecraft_export.hpp"

#include <fmt/format.h>

#include <array>
#include <map>
#include <new>

#include "voxatlas/archive/compression.hpp"
#include "voxatlas/formats/detail/lossy.hpp"
#include "voxatlas/formats/detail/packed_indices.hpp"
#include "voxatlas/formats/minecraft_positions.hpp"
#include "voxatlas/world/build.hpp"

namespace voxatlas::detail {

MinecraftExport::MinecraftExport(const WorldFile& world, const SaveOptions& options)
    : world_(&world),
      options_(&options),
      census_(take_census(*world.source, options.threads)),
      box_(census_.box.empty() ? Box{{0, 0, 0}, {1, 1, 1}} : census_.box),
      palette_(minecraft_palette(world, census_, [this](const std::string& problem) { warn(problem); })) {
    gather_entities();
}

// A whole build keeps all of its entities: a sheep on its roof is outside the box round its blocks. That
// box grows to take in the near ones, because WorldEdit pastes only what is inside.
void MinecraftExport::gather_entities() {
    constexpr int kReach = 16;
    const bool whole_build = dynamic_cast<const Build*>(world_->source.get()) != nullptr;
    const Box surroundings{box_.min - kReach, box_.max + kReach};
    for (const Entity& entity : world_->entities) {
        const glm::ivec3 cell = home_cell(entity.data, entity.position);
        if (whole_build && surroundings.contains(cell)) box_ = enclosure(box_, {cell, cell + 1});
        if (whole_build || box_.contains(cell)) entities_.push_back(entity);
    }
    for (Entity& entity : entities_) {
        entity.position -= glm::dvec3(box_.min);
        move_entity(entity.data, entity.position);
    }
    if (const std::size_t dropped = world_->entities.size() - entities_.size(); dropped > 0)
        warn(fmt::format("left out the entities outside the box round its blocks: {}", dropped));
}

int MinecraftExport::data_version() const {
    constexpr int kMinecraft1204 = 3700;  // Has the block names that we use; later games upgrade from it.
    return world_->data_version.value_or(kMinecraft1204);
}

nbt::List MinecraftExport::palette_list() const {
    nbt::List list;
    for (const std::string& state : states()) list.emplace_back(nbt::palette_entry_of(state));
    return list;
}

void MinecraftExport::for_each_block(const std::function<void(glm::ivec3, int)>& visit) const {
    lossy::for_each_block(*world_->source, census_, options_->file, [&](glm::ivec3 position, BlockId id) {
        if (palette_.indices[id] != 0) visit(position - box_.min, palette_.indices[id]);
    });
}

std::int32_t MinecraftExport::dense_cell_count() const {
    if (box_.cells() > INT32_MAX) fail_too_large(fmt::format("this format holds {} cells", INT32_MAX));
    return static_cast<std::int32_t>(box_.cells());
}

nbt::LongArray MinecraftExport::packed_cells() const {
    const IndexPacking packing(states().size());
    nbt::LongArray longs(packing.longs_for(dense_cell_count()));
    const glm::ivec3 sides = size();
    for_each_block([&](glm::ivec3 at, int index) {
        packing.put(longs, (at.y * sides.z + at.z) * sides.x + at.x, index);
    });
    return longs;
}

std::vector<BlockEntity> MinecraftExport::block_entities() const {
    std::map<std::array<int, 3>, const BlockEntity*> by_cell;
    for (const BlockEntity& entity : world_->block_entities) {
        if (box_.contains(entity.position))
            by_cell[{entity.position.y, entity.position.z, entity.position.x}] = &entity;
    }
    std::vector<BlockEntity> kept;
    kept.reserve(by_cell.size());
    for (const auto& [cell, entity] : by_cell) kept.push_back({entity->position - box_.min, entity->data});
    return kept;
}

Bytes MinecraftExport::to_file(Bytes (*encode)(const MinecraftExport&)) const {
    try {
        return compress(encode(*this), Wrapper::gzip);
    } catch (const std::bad_alloc&) {
        fail_too_large("that takes more memory than there is");
    }
}

void MinecraftExport::warn(std::string_view problem) const {
    if (options_->warn) options_->warn(fmt::format("{}: {}", options_->file, problem));
}

void MinecraftExport::fail_too_large(std::string_view limit) const {
    throw Error(fmt::format("{}: the build is {}x{}x{} with {} blocks, and {}; write a part of it",
                            options_->file, size().x, size().y, size().z, block_count(), limit));
}

}  // namespace voxatlas::detail
