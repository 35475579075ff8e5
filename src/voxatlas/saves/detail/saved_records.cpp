#include "voxatlas/saves/detail/saved_records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <set>
#include <utility>

#include "voxatlas/archive/compression.hpp"
#include "voxatlas/archive/compressor.hpp"
#include "voxatlas/blocks/upgrade.hpp"
#include "voxatlas/formats/minecraft_positions.hpp"
#include "voxatlas/formats/nbt_writer.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas::detail {
namespace {

// Block entities are written column by column.
constexpr std::size_t kSavedRecordCacheBytes = 16 << 20;

Bytes pack_record(nbt::Compound root) { return compress(nbt::write({"", std::move(root)}), Wrapper::gzip); }

// Unpacked first, since the NBT reader would also take plain bytes, which have no checksum.
nbt::Compound unpack_record(ByteSpan bytes, std::string_view file) {
    return nbt::read(decompress(bytes, file), file).root;
}

glm::dvec3 saved_position(const nbt::Fields& fields, std::string_view name) {
    const std::optional<glm::dvec3> position = entity_position_in(fields->find_tag(name));
    if (!position) fields.fail(fmt::format("is damaged: \"{}\" is no position", name));
    return *position;
}

nbt::Compound positioned(glm::dvec3 position) {
    constexpr double kFarthest = limits::kCoordinate - 1;
    return nbt::Compound().set("Pos", position_list(glm::clamp(position, -kFarthest, kFarthest)));
}

std::string block_name_at(World& world, glm::ivec3 position) {
    return world.blocks()[world.block(position)].name();
}

// Of a block entity or an entity.
nbt::Compound saved_entity(glm::dvec3 position, const nbt::Compound& data, std::optional<int> data_version) {
    nbt::Compound record = positioned(position);
    record.set("Data", data);
    if (data_version) record.set("DataVersion", *data_version);
    return record;
}

std::optional<int> saved_data_version(const nbt::Compound& tags) {
    const auto* version = tags.find<std::int32_t>("DataVersion");
    return version == nullptr ? std::nullopt : std::optional(*version);
}

}  // namespace

Bytes contents_record(const SavedContents& contents) {
    return pack_record(nbt::Compound()
                           .set("States", nbt::List(contents.states.begin(), contents.states.end()))
                           .set("Digest", static_cast<std::int64_t>(contents.digest)));
}

SavedContents read_contents_record(ByteSpan bytes, std::string_view file) {
    const nbt::Compound root = unpack_record(bytes, file);
    const nbt::Fields fields(root, file);
    SavedContents contents{.digest = static_cast<std::uint64_t>(fields.integer("Digest"))};
    for (const nbt::Tag& tag : fields.get<nbt::List>("States")) {
        const auto* state = tag.as<std::string>();
        if (state == nullptr || contents.states.size() > limits::kBlockStates)
            fields.fail("is damaged: its list of block states makes no sense");
        contents.states.push_back(*state);
    }
    return contents;
}

Bytes camera_record(const std::optional<Pose>& camera) {
    if (!camera) return pack_record({});
    return pack_record(positioned(camera->position).set("Yaw", camera->yaw).set("Pitch", camera->pitch));
}

std::optional<Pose> read_camera_record(ByteSpan bytes, std::string_view file) {
    const nbt::Compound root = unpack_record(bytes, file);
    if (root.entries.empty()) return std::nullopt;
    const nbt::Fields fields(root, file);
    const std::optional<glm::dvec3> position = entity_position_in(root.find_tag("Pos"));
    const double yaw = fields.get<double>("Yaw");
    const double pitch = fields.get<double>("Pitch");
    // A camera that makes no sense is no reason to refuse the world.
    if (!position || !std::isfinite(yaw) || !std::isfinite(pitch)) return std::nullopt;
    return Pose{*position, yaw, glm::clamp(pitch, -90.0, 90.0)};
}

Bytes world_record(const WorldFile& world, const SaveFacts& facts, std::string_view file, int threads,
                   const SavedBiomes& biomes) {
    nbt::Compound root;
    root.set("MadeFrom", facts.made_from).set("Upgraded", std::int8_t{1});
    const Underlay& underlay = facts.underlay;
    if (underlay.seed) root.set("Seed", *underlay.seed).set("Generator", kGeneratorVersion);
    if (!underlay.minecraft_save.empty()) root.set("MinecraftSave", underlay.minecraft_save.string());
    if (!world.dimension.empty()) root.set("Dimension", world.dimension);
    if (!biomes.empty()) root.set("Biomes", biome_tags(biomes));
    if (world.spawn) root.set("Spawn", position_list(*world.spawn));
    if (world.data_version) root.set("DataVersion", *world.data_version);
    if (world.palette) {
        Bytes colours(sizeof(Palette));
        std::memcpy(colours.data(), world.palette->data(), colours.size());
        root.set("Palette", std::move(colours));
    }
    Compressor packed(Wrapper::gzip);
    nbt::Writer out(
        "", [&](ByteSpan piece) { packed.write(piece); }, file);
    out.add_all(root);

    // An underlay keeps its own.
    std::vector<BlockEntity> block_entities;
    if (underlay.empty()) block_entities = all_block_entities(*world.source, threads);
    std::ranges::stable_sort(block_entities, {}, [](const BlockEntity& entity) {
        return std::pair(column_of(entity.position).y, column_of(entity.position).x);
    });
    World cells(world.source, kSavedRecordCacheBytes);
    out.open_list("BlockEntities", block_entities.size());
    for (const auto& [position, data, version] : block_entities)
        out.add_element(saved_entity(position, data, version).set("Block", block_name_at(cells, position)));
    out.open_list("Entities", world.entities.size());
    for (const auto& [position, data, version] : world.entities)
        out.add_element(saved_entity(position, data, version));
    out.finish();
    return packed.finish();
}

WorldRecord::WorldRecord(ByteSpan bytes, std::string_view file)
    : root_(unpack_record(bytes, file)), file_(file) {}

Underlay WorldRecord::underlay() const {
    Underlay underlay{.seed = root_.find_integer("Seed")};
    if (underlay.seed && fields().integer("Generator") != kGeneratorVersion) {
        throw Error(
            fmt::format("{}: is from a newer voxatlas (terrain generator {}, and this one has {}); "
                        "update voxatlas",
                        file_, fields().integer("Generator"), kGeneratorVersion));
    }
    if (const auto* path = root_.find<std::string>("MinecraftSave")) underlay.minecraft_save = *path;
    if (const auto* name = root_.find<std::string>("Dimension")) underlay.dimension = *name;
    return underlay;
}

std::string WorldRecord::made_from() const { return fields().get<std::string>("MadeFrom"); }

SavedBiomes WorldRecord::biomes() const {
    return root_.find_tag("Biomes") == nullptr ? SavedBiomes() : read_biome_tags(fields().child("Biomes"));
}

std::string WorldRecord::upgraded(const std::string& state) const {
    // Release 1.0 stored states as their file had them.
    const bool as_in_file = root_.find_tag("Upgraded") == nullptr;
    const BlockState stored = BlockState::parse(state);
    const std::string today =
        upgrade_state(stored, as_in_file ? saved_data_version(root_) : std::nullopt).text();
    return today == stored.text() ? state : today;
}

void WorldRecord::copy_into(WorldFile& world) const {
    const nbt::Fields root = fields();
    if (root->find_tag("Spawn") != nullptr) world.spawn = saved_position(root, "Spawn");
    if (saved_data_version(root_) >= kFlatteningVersion) world.data_version = saved_data_version(root_);
    if (const auto* name = root->find<std::string>("Dimension")) world.dimension = *name;
    if (const auto* colours = root->find<Bytes>("Palette")) {
        if (colours->size() != sizeof(Palette))
            root.fail("is damaged: its palette does not have 256 colours");
        std::memcpy(static_cast<void*>(world.palette.emplace().data()), colours->data(), colours->size());
    }
    for (const nbt::Tag& tag : root.get<nbt::List>("Entities")) {
        const nbt::Fields entity = root.element(tag, "Entities");
        world.entities.push_back(
            {saved_position(entity, "Pos"), entity.get<nbt::Compound>("Data"), saved_data_version(*entity)});
    }
}

std::vector<BlockEntity> WorldRecord::block_entities(std::shared_ptr<const ChunkSource> source,
                                                     const std::vector<std::string>& states) const {
    const nbt::Fields root = fields();
    const auto& records = root.get<nbt::List>("BlockEntities");
    if (records.empty()) return {};
    std::set<std::pair<std::string, std::string>> old_and_new_names;
    for (const std::string& state : states)
        old_and_new_names.emplace(BlockState::parse(state).name, BlockState::parse(upgraded(state)).name);

    World cells(std::move(source));
    std::vector<BlockEntity> entities;
    for (const nbt::Tag& tag : records) {
        const nbt::Fields entity = root.element(tag, "BlockEntities");
        const glm::ivec3 position(saved_position(entity, "Pos"));
        const std::string old_name = BlockState::parse(entity.get<std::string>("Block")).name;
        if (old_and_new_names.contains({old_name, BlockState::parse(block_name_at(cells, position)).name}))
            entities.push_back({position, entity.get<nbt::Compound>("Data"), saved_data_version(*entity)});
    }
    return entities;
}

}  // namespace voxatlas::detail
