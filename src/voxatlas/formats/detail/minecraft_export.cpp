#include "voxatlas/formats/detail/minecraft_export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>

#include "voxatlas/archive/compressor.hpp"
#include "voxatlas/blocks/upgrade.hpp"
#include "voxatlas/formats/detail/connected_source.hpp"
#include "voxatlas/formats/detail/entity_upgrade.hpp"
#include "voxatlas/formats/detail/export_scan.hpp"
#include "voxatlas/formats/minecraft_positions.hpp"
#include "voxatlas/world/build.hpp"

namespace voxatlas::detail {
namespace {

constexpr int kGatheredPercent = 45;
constexpr int kLayeredPercent = 75;

}  // namespace

Bytes MinecraftExport::write(const WorldFile& world, const SaveOptions& options, const CensusCheck& fits,
                             std::string_view root_name, Encode encode) {
    try {
        const MinecraftExport build(world, options, fits);
        Compressor packed(Wrapper::gzip);
        nbt::Writer out(
            root_name, [&](ByteSpan piece) { packed.write(piece); }, options.file);
        encode(build, out);
        out.finish();
        return packed.finish();
    } catch (const std::bad_alloc&) {
        throw Error(fmt::format("{}: takes more memory than there is; write a part of it", options.file));
    }
}

MinecraftExport::MinecraftExport(const WorldFile& world, const SaveOptions& options, const CensusCheck& fits)
    : world_(&world),
      options_(&options),
      source_(with_connections(world.source)),
      census_(count_for_export(*source_, options, fits)),
      box_(census_.box) {
    gather_entities();
    fits(box_, block_count());
    gather_block_entities();
    choose_data_version();
    for (Entity& entity : entities_)
        upgrade_entity(entity.data, version_of(entity.data_version), data_version_);
    palette_ = minecraft_palette(world, census_, data_version_,
                                 [this](const std::string& problem) { warn(problem); });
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

void MinecraftExport::gather_block_entities() {
    block_entities_ = all_block_entities(*source_, options_->threads,
                                         stage_of(*options_, kCountedPercent, kGatheredPercent));
    std::erase_if(block_entities_,
                  [&](const BlockEntity& entity) { return !box_.contains(entity.position); });
    for (BlockEntity& entity : block_entities_) entity.position -= box_.min;
}

// We can write block states for any version, but only the game upgrades all the data of entities. So the file
// states the version of the newest of those, which in a save may be older than the save itself.
void MinecraftExport::choose_data_version() {
    constexpr int kMinecraft1204 = 3700;  // Later games upgrade from it.
    std::vector<std::optional<int>> versions;
    versions.reserve(block_entities_.size() + entities_.size());
    for (const BlockEntity& entity : block_entities_) versions.push_back(version_of(entity.data_version));
    for (const Entity& entity : entities_) versions.push_back(version_of(entity.data_version));
    const int newest = versions.empty() ? 0 : std::ranges::max(versions).value_or(0);
    data_version_ = newest >= kFlatteningVersion ? newest : world_->data_version.value_or(kMinecraft1204);

    const auto older =
        std::ranges::count_if(versions, [&](std::optional<int> own) { return own < data_version_; });
    if (older == 0) return;
    warn(fmt::format(
        "block entities and entities from before its data version, {}: {}. The text of signs, the items in "
        "containers and the mobs of spawners were upgraded; the game may lose other data, such as "
        "enchantments",
        data_version_, older));
}

nbt::Compound MinecraftExport::data_of(const BlockEntity& entity) const {
    nbt::Compound data = entity.data;
    upgrade_block_entity(data, version_of(entity.data_version), data_version_);
    return data;
}

void MinecraftExport::for_each_block(const std::function<void(glm::ivec3, int)>& visit) const {
    std::uint64_t blocks = 0;
    const auto visit_block = [&](glm::ivec3 position, BlockId id) {
        ++blocks;
        visit(position - box_.min, palette_.indices[id]);
    };
    detail::for_each_block(*source_, census_, options_->file, stage_of(*options_, kGatheredPercent, 100),
                           visit_block);
    if (blocks != block_count()) fail_world_changed(options_->file);
}

LayeredCells MinecraftExport::layered_cells() const {
    return {*source_,         census_,   box_,
            palette_.indices, *options_, stage_of(*options_, kGatheredPercent, kLayeredPercent)};
}

Progress MinecraftExport::last_stage() const { return stage_of(*options_, kLayeredPercent, 100); }

void MinecraftExport::warn(std::string_view problem) const {
    if (options_->warn) options_->warn(fmt::format("{}: {}", options_->file, problem));
}

void require_dense_box(const Box& box, std::string_view file) {
    if (box.cells() > INT32_MAX)
        fail_too_large(file, box, fmt::format("this format holds {} cells", INT32_MAX));
}

}  // namespace voxatlas::detail
