#include "voxatlas/saves/detail/saved_records.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <utility>

#include "voxatlas/archive/compression.hpp"
#include "voxatlas/formats/minecraft_positions.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas::detail {
namespace {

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

Bytes world_record(const WorldFile& world, const SaveFacts& facts) {
    nbt::Compound root;
    root.set("MadeFrom", facts.made_from);
    const Underlay& underlay = facts.underlay;
    if (underlay.seed) root.set("Seed", *underlay.seed).set("Generator", kGeneratorVersion);
    if (!underlay.minecraft_save.empty()) root.set("MinecraftSave", underlay.minecraft_save.string());
    if (world.spawn) root.set("Spawn", position_list(*world.spawn));
    if (world.data_version) root.set("DataVersion", *world.data_version);
    if (world.palette) {
        Bytes colours(sizeof(Palette));
        std::memcpy(colours.data(), world.palette->data(), colours.size());
        root.set("Palette", std::move(colours));
    }
    World cells(world.source);
    nbt::List block_entities, entities;
    for (const BlockEntity& entity : world.block_entities) {
        const std::string block = block_name_at(cells, entity.position);
        block_entities.emplace_back(positioned(entity.position).set("Block", block).set("Data", entity.data));
    }
    for (const Entity& entity : world.entities)
        entities.emplace_back(positioned(entity.position).set("Data", entity.data));
    root.set("BlockEntities", std::move(block_entities)).set("Entities", std::move(entities));
    return pack_record(std::move(root));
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
    return underlay;
}

std::string WorldRecord::made_from() const { return fields().get<std::string>("MadeFrom"); }

void WorldRecord::copy_into(WorldFile& world) const {
    const nbt::Fields root = fields();
    if (root->find_tag("Spawn") != nullptr) world.spawn = saved_position(root, "Spawn");
    if (const auto* version = root->find<std::int32_t>("DataVersion")) world.data_version = *version;
    if (const auto* colours = root->find<Bytes>("Palette")) {
        if (colours->size() != sizeof(Palette))
            root.fail("is damaged: its palette does not have 256 colours");
        std::memcpy(static_cast<void*>(world.palette.emplace().data()), colours->data(), colours->size());
    }
    World cells(world.source);
    for (const nbt::Tag& tag : root.get<nbt::List>("BlockEntities")) {
        const nbt::Fields entity = root.element(tag, "BlockEntities");
        const glm::ivec3 position(saved_position(entity, "Pos"));
        if (block_name_at(cells, position) == entity.get<std::string>("Block"))
            world.block_entities.push_back({position, entity.get<nbt::Compound>("Data")});
    }
    for (const nbt::Tag& tag : root.get<nbt::List>("Entities")) {
        const nbt::Fields entity = root.element(tag, "Entities");
        world.entities.push_back({saved_position(entity, "Pos"), entity.get<nbt::Compound>("Data")});
    }
}

}  // namespace voxatlas::detail
