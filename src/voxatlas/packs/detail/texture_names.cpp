#include "voxatlas/packs/detail/texture_names.hpp"

#include <toml++/toml.h>

#include <string_view>

#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"
#include "voxatlas/packs/detail/json_fields.hpp"
#include "voxatlas/packs/detail/resource_index.hpp"

namespace voxatlas::detail {
namespace {

std::map<std::string, std::string> read_block_names(const toml::table& table) {
    std::map<std::string, std::string> names;
    for (const auto& [old, current] : table)
        names[resource_name(old.str())] = resource_name(current.value_or(""));
    return names;
}

}  // namespace

TextureNames::TextureNames() {
    const toml::table file = toml::parse(as_text(embedded_file("assets/textures.toml")));
    for (const toml::node& name : *file["moving"].as_array()) moving_.insert(name.value_or(""));
    for (const toml::node& name : *file["needing_rows"].as_array()) needing_rows_.insert(name.value_or(""));
    for (const auto& [texture, names] : *file["aliases"].as_table()) {
        for (const std::string_view name : split(names.value_or(std::string_view()), " ")) {
            aliases_[std::string(texture.str())].emplace_back(name);
            by_alias_.emplace(name.substr(name.find('^') + 1), texture.str());
        }
    }
    old_blocks_ = read_block_names(*file["old_blocks"].as_table());
    renamed_blocks_ = read_block_names(*file["renamed_blocks"].as_table());
}

const TextureNames& TextureNames::builtin() {
    static const TextureNames kNames;
    return kNames;
}

std::vector<std::string> TextureNames::names_of(const std::string& texture) const {
    std::vector<std::string> names{texture};
    if (const auto found = aliases_.find(texture); found != aliases_.end())
        names.insert(names.end(), found->second.begin(), found->second.end());
    return names;
}

bool TextureNames::is_known(const std::string& stem) const {
    return by_alias_.contains(stem) || default_theme().textures.contains(block_texture(stem));
}

std::string TextureNames::current_name(const std::string& texture) const {
    if (texture == "minecraft:missingno") return block_texture("missingno");
    if (!texture.starts_with("minecraft:") || !is_block_texture(texture)) return texture;
    const std::string stem = texture.substr(texture.find('/') + 1);
    if (default_theme().textures.contains(block_texture(stem))) return block_texture(stem);
    const auto found = by_alias_.find(stem);
    return found == by_alias_.end() ? texture : block_texture(found->second);
}

std::string TextureNames::current_block_name(const std::string& block, bool old) const {
    if (old && old_blocks_.contains(block)) return old_blocks_.at(block);
    return renamed_blocks_.contains(block) ? renamed_blocks_.at(block) : block;
}

}  // namespace voxatlas::detail
