#include "voxatlas/packs/detail/named_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "voxatlas/blocks/face_keys.hpp"
#include "voxatlas/packs/detail/rows.hpp"
#include "voxatlas/packs/detail/texture_names.hpp"

namespace voxatlas::detail {
namespace {

// For each face, the most specific of the block's names that is `offered`.
LayoutTypes::Textures stems_for(const std::string& type,
                                const std::function<bool(const std::string&)>& offered) {
    LayoutTypes::Textures stems;
    for (const Face face : kFaces) {
        std::string& best = stems[index_of(face)];
        if (offered(type)) best = type;
        for (const std::string_view key : keys_for(face)) {
            if (std::string stem = fmt::format("{}_{}", type, key); offered(stem)) best = std::move(stem);
        }
    }
    return stems;
}

// The blocks that a file may be named after: its stem, with or without its last word.
std::set<std::string> names_in(const std::set<std::string>& stems) {
    std::set<std::string> names;
    for (const std::string& stem : stems) names.insert({stem, stem.substr(0, stem.rfind('_'))});
    return names;
}

}  // namespace

NamedRows::NamedRows(const PackStack& packs, const TextureFinder& finder) {
    const TextureNames& names = TextureNames::builtin();
    // In a resource pack, a name that the game knows means what it means there, and nothing more.
    std::set<std::string> stems;
    std::set<std::string> loose_stems;
    for (const Pack& pack : packs) {
        if (pack.atlas || !pack.resources.models.empty()) continue;
        for (const auto& [stem, file] : pack.by_name) {
            if (!pack.is_resource_pack) loose_stems.insert(stem);
            if (!pack.is_resource_pack || !names.is_known(stem)) stems.insert(stem);
        }
    }

    const std::set<std::string> named_blocks = names_in(stems);
    const auto& listed = LayoutTypes::builtin().types();
    for (const auto& [type, textures] : listed) {
        const auto has = [&](const std::string& texture) { return finder.has(texture); };
        if (names.needs_row(type) && std::ranges::any_of(textures, has)) stems_[type];
        if (!named_blocks.contains(type)) continue;
        const LayoutTypes::Textures found =
            stems_for(type, [&](const std::string& stem) { return stems.contains(stem); });
        for (int face = 0; face < 6; ++face) {
            if (!found[face].empty() && !has(textures[face])) stems_[type][face] = found[face];
        }
    }

    // Any other block has a row only if one of its files would not be shown otherwise.
    if (loose_stems.empty()) return;
    for (const std::string& block : BlockRegistry::builtin_names()) {
        if (listed.contains(block) || !named_blocks.contains(block)) continue;
        const LayoutTypes::Textures found =
            stems_for(block, [&](const std::string& stem) { return loose_stems.contains(stem); });
        if (std::ranges::any_of(
                found, [&](const std::string& stem) { return !stem.empty() && !names.is_known(stem); }))
            stems_[block] = found;
    }
}

std::set<std::string> NamedRows::textures() const {
    std::set<std::string> textures;
    for (const auto& [type, stems] : stems_) {
        for (const std::string& stem : stems) {
            if (!stem.empty()) textures.insert(std::string(kStemPrefix) + stem);
        }
    }
    return textures;
}

void NamedRows::add_to(Theme& theme) const {
    const LayoutTypes& layout_types = LayoutTypes::builtin();
    TextureMap rows;
    std::set<std::string> owners;
    for (const auto& [type, stems] : stems_) {
        const auto listed = layout_types.types().find(type);
        LayoutTypes::Textures textures =
            listed == layout_types.types().end() ? LayoutTypes::Textures() : listed->second;
        bool is_painted = TextureNames::builtin().needs_row(type);
        for (int face = 0; face < 6; ++face) {
            const std::string painted = std::string(kStemPrefix) + stems[face];
            if (!theme.textures.contains(painted)) continue;
            if (!textures[face].empty()) owners.insert(layout_types.types_showing(textures[face]).front());
            textures[face] = painted;
            is_painted = true;
        }
        if (is_painted) rows[type] = row_showing(theme, type, textures);
    }
    // Or "grass_block.png" would dress dirt too, as the only row with a face for it.
    for (const std::string& type : owners)
        rows.try_emplace(type, row_showing(theme, type, layout_types.types().at(type)));
    theme.texture_map.merge(rows);
    std::erase_if(theme.textures, [](const auto& entry) { return entry.first.starts_with(kStemPrefix); });
}

}  // namespace voxatlas::detail
