#include "voxatlas/saves/saved_world.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "voxatlas/formats/anvil.hpp"
#include "voxatlas/saves/detail/saved_chunk.hpp"
#include "voxatlas/saves/detail/saved_database.hpp"
#include "voxatlas/saves/detail/saved_records.hpp"
#include "voxatlas/terrain/terrain.hpp"
#include "voxatlas/world/coarse_column.hpp"
#include "voxatlas/world/spawn.hpp"

namespace voxatlas {
namespace {

std::shared_ptr<const ChunkSource> open_underlay(const Underlay& underlay, const std::string& file,
                                                 const OpenOptions& options) {
    if (underlay.seed) return std::make_shared<Terrain>(*underlay.seed, options.blocks);
    if (underlay.empty()) return nullptr;
    if (!is_minecraft_save(underlay.minecraft_save)) {
        throw Error(
            fmt::format("{}: holds only changes to the Minecraft save {}, which has gone; put it back", file,
                        underlay.minecraft_save.string()));
    }
    return open_minecraft_save(underlay.minecraft_save, {.blocks = options.blocks,
                                                         .warn = options.warn,
                                                         .dimension = underlay.dimension,
                                                         .cache_folder = options.cache_folder})
        .source;
}

std::string describe_saved_world(const Underlay& underlay) {
    const std::string format = fmt::format("voxatlas world {}", detail::kSavedFormatVersion);
    if (underlay.seed) return fmt::format("{}, over the terrain of seed {}", format, *underlay.seed);
    return underlay.empty() ? format : format + ", over a Minecraft save";
}

}  // namespace

ChunkColumn SavedSource::load(ColumnKey key) const {
    ChunkColumn column = underlay_ ? underlay_->load(key) : ChunkColumn();
    if (const auto own = biomes_.find({key.y, key.x}); own != biomes_.end()) column.biomes = own->second;
    const auto stored = columns_.find({key.y, key.x});
    if (stored == columns_.end()) return column;
    for (const auto& [y, bytes] : stored->second) {
        column[y] = stored_chunk({key.x, y, key.y});
        if (column[y]->is_air()) column.erase(y);
    }
    return column;
}

std::vector<BlockEntity> SavedSource::block_entities(ColumnKey key) const {
    if (const auto own = block_entities_.find(key); own != block_entities_.end()) return own->second;
    std::vector<BlockEntity> entities =
        underlay_ ? underlay_->block_entities(key) : std::vector<BlockEntity>();
    if (entities.empty() || !columns_.contains({key.y, key.x})) return entities;
    const ChunkColumn before = underlay_->load(key);
    const ChunkColumn after = load(key);
    std::erase_if(entities, [&](const BlockEntity& entity) {
        return blocks()[block_in(&before, entity.position)].name() !=
               blocks()[block_in(&after, entity.position)].name();
    });
    return entities;
}

void SavedSource::downsample(CoarseColumn& coarse) const {
    if (underlay_) underlay_->downsample(coarse);
    for (const auto& [place, chunks] : columns_) {
        const ColumnKey key(place.second, place.first);
        if (coarse.key().covers({key})) coarse.queue_column(key, [this, key] { return load(key); });
    }
}

std::optional<Pose> SavedSource::first_view() const {
    if (facts_.camera) return facts_.camera;
    if (underlay_) return underlay_->first_view();
    return spawn_ ? std::optional(view_at_entrance(*this, {.spawn = *spawn_})) : std::nullopt;
}

int SavedSource::skyline(const Box& area) const {
    const int beneath = underlay_ ? underlay_->skyline(area) : kWholeWorld.min.y;
    return intersection(area, stored_box_).empty() ? beneath : std::max(beneath, stored_box_.max.y);
}

std::optional<Box> SavedSource::bounds() const {
    const std::optional<Box> beneath = underlay_ ? underlay_->bounds() : Box();
    return beneath ? std::optional(enclosure(*beneath, stored_box_)) : std::nullopt;
}

std::vector<ColumnKey> SavedSource::columns_in(const Box& area) const {
    std::vector<ColumnKey> keys = underlay_ ? underlay_->columns_in(area) : std::vector<ColumnKey>();
    std::erase_if(keys, [&](ColumnKey key) { return columns_.contains({key.y, key.x}); });
    for (const auto& [place, chunks] : columns_) {
        const ColumnKey key(place.second, place.first);
        if (!intersection(box_of(key), area).empty()) keys.push_back(key);
    }
    return keys;
}

std::vector<ChunkKey> SavedSource::stored_keys() const {
    std::vector<ChunkKey> keys;
    for (const auto& [place, chunks] : columns_) {
        for (const auto& [y, bytes] : chunks) keys.emplace_back(place.second, y, place.first);
    }
    return keys;
}

std::shared_ptr<const Chunk> SavedSource::stored_chunk(ChunkKey key) const {
    ChunkCells cells;
    detail::decode_saved_chunk(columns_.at({key.z, key.x}).at(key.y), ids_, path_.string(), cells);
    return std::make_shared<Chunk>(cells, blocks());
}

bool is_saved_world(const std::filesystem::path& path) { return detail::saved_format_of(path).has_value(); }

WorldFile open_saved_world(const std::filesystem::path& path, const OpenOptions& options) {
    const std::string file = path.string();
    const auto source = std::make_shared<SavedSource>(options.blocks);
    source->path_ = path;

    detail::SavedRecords records;
    {
        const detail::SavedDatabase database(path, detail::SavedDatabase::Access::read);
        records = {database.record(detail::kWorldRecord), database.record(detail::kContentsRecord),
                   database.record(detail::kCameraRecord)};
        database.for_each_chunk([&](ChunkKey key, ByteSpan bytes) {
            source->stored_box_ = enclosure(source->stored_box_, detail::check_saved_chunk(key, bytes, file));
            source->digest_ += detail::saved_chunk_checksum(bytes, file);
            source->columns_[{key.z, key.x}][key.y].assign(bytes.begin(), bytes.end());
        });
    }
    const detail::SavedContents contents = detail::read_contents_record(records.contents, file);
    if (contents.digest != source->digest_)
        throw Error(file + ": is damaged: some of its chunks are missing");

    const detail::WorldRecord record(records.world, file);
    source->facts_ = {record.underlay(), record.made_from(),
                      detail::read_camera_record(records.camera, file)};
    source->underlay_ = open_underlay(source->facts_.underlay, file, options);
    for (const std::string& state : contents.states)
        source->ids_.push_back(source->blocks().intern(record.upgraded(state)));

    WorldFile world{.format = describe_saved_world(source->facts_.underlay), .source = source};
    record.copy_into(world);
    for (BlockEntity& entity : record.block_entities(source, contents.states))
        source->block_entities_[column_of(entity.position)].push_back(std::move(entity));
    source->spawn_ = world.spawn;
    source->biomes_ = record.biomes();
    source->environment_ =
        source->underlay_ ? source->underlay_->environment() : environment_of(world.dimension);
    return world;
}

}  // namespace voxatlas
