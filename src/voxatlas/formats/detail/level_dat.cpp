#include "voxatlas/formats/detail/level_dat.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "voxatlas/blocks/upgrade.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas::detail {
namespace {

std::optional<glm::ivec3> spawn_in_level(const nbt::Compound& data, std::string_view dimension) {
    if (const auto* spawn = data.find<nbt::Compound>("spawn")) {
        const auto* own = spawn->find<std::string>("dimension");
        const auto* position = spawn->find<nbt::IntArray>("pos");
        if (short_dimension_name(own != nullptr ? *own : "overworld") != dimension) return std::nullopt;
        if (position != nullptr && position->size() == 3)
            return glm::ivec3((*position)[0], (*position)[1], (*position)[2]);
    }
    const auto x = data.find_integer("SpawnX");
    const auto y = data.find_integer("SpawnY");
    const auto z = data.find_integer("SpawnZ");
    return dimension == "overworld" && x && y && z ? std::optional(glm::ivec3(*x, *y, *z)) : std::nullopt;
}

// Takes the entries whose names start with `mark`.
void assign_forge_ids(const nbt::List* entries, std::string_view mark, LegacyIds& ids) {
    if (entries == nullptr) return;
    for (const nbt::Tag& tag : *entries) {
        const auto* entry = tag.as<nbt::Compound>();
        const auto* name = entry == nullptr ? nullptr : entry->find<std::string>("K");
        if (name != nullptr && name->starts_with(mark))
            ids.assign(entry->find_integer("V").value_or(-1), name->substr(mark.size()));
    }
}

// For 1.7, Forge lists blocks and items together, and marks each block. Later it has a registry for each.
LegacyIds forge_ids_in(const nbt::Compound& root) {
    LegacyIds ids;
    const auto* forge = root.find<nbt::Compound>("FML");
    if (forge == nullptr) return ids;
    assign_forge_ids(forge->find<nbt::List>("ItemData"), "\x01", ids);
    const auto* registries = forge->find<nbt::Compound>("Registries");
    if (registries == nullptr) return ids;
    for (const std::string_view name : {"fml:blocks", "minecraft:blocks"}) {
        if (const auto* blocks = registries->find<nbt::Compound>(name))
            assign_forge_ids(blocks->find<nbt::List>("ids"), "", ids);
    }
    return ids;
}

}  // namespace

LevelFacts read_level_facts(const SaveTree& tree, const Dimension& dimension, const Warn& warn) {
    if (!tree.status(dimension.level_file)) return {};
    try {
        const std::string name = dimension.level_file.string();
        const nbt::Document document =
            nbt::read_leniently(tree.read(dimension.level_file, limits::kUnpackedBytes), name, warn);
        const nbt::Fields data = nbt::Fields(document.root, name).child("Data");
        LevelFacts facts{.spawn = spawn_in_level(*data, dimension.name), .ids = forge_ids_in(document.root)};
        if (data_version_in(*data) >= kFlatteningVersion) facts.data_version = data_version_in(*data);
        return facts;
    } catch (const Error& error) {
        if (warn) warn(fmt::format("{}; the spawn point and any mod's ids are unknown", error.what()));
        return {};
    }
}

}  // namespace voxatlas::detail
