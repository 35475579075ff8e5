#include "voxatlas/packs/detail/texture_names.hpp"

#include <toml++/toml.h>

#include <string_view>

#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {

TextureNames::TextureNames() {
    const toml::table file = toml::parse(as_text(embedded_file("assets/textures.toml")));
    for (const toml::node& name : *file["moving"].as_array()) moving_.insert(name.value_or(std::string()));
    for (const auto& [texture, names] : *file["aliases"].as_table()) {
        for (const std::string_view name : split(names.value_or(std::string_view()), " "))
            aliases_[std::string(texture.str())].emplace_back(name);
    }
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

}  // namespace voxatlas::detail
