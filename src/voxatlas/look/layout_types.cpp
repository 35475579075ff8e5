#include "voxatlas/look/layout_types.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <utility>

#include "voxatlas/blocks/face_keys.hpp"
#include "voxatlas/blocks/model.hpp"
#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas {

LayoutTypes::LayoutTypes() {
    const toml::table file = toml::parse(as_text(embedded_file("assets/layout_types.toml")));
    for (const std::string_view type : split(file["plain"].value_or(std::string_view()), " \n"))
        types_[std::string(type)].fill(block_texture(type));
    for (const auto& [type, entry] : *file["faces"].as_table()) {
        for (const Face face : kFaces) {
            std::string_view name = entry.value_or(type.str());
            for (const std::string_view key : keys_for(face)) name = entry.at_path(key).value_or(name);
            types_[std::string(type.str())][index_of(face)] = block_texture(name);
        }
    }

    for (const auto& [type, textures] : types_) {
        for (const std::string& texture : textures) {
            std::vector<std::string>& showing = types_by_texture_[texture];
            if (showing.empty() || showing.back() != type) showing.push_back(type);
        }
    }
    for (auto& [texture, showing] : types_by_texture_) {
        const auto claim = [&, &shown = texture](const std::string& type) {
            return std::pair(shown.starts_with(block_texture(type)),
                             std::ranges::count(types_.at(type), shown));
        };
        std::ranges::stable_sort(showing, std::greater(), claim);
    }
}

const LayoutTypes& LayoutTypes::builtin() {
    static const LayoutTypes kTypes;
    return kTypes;
}

const std::vector<std::string>& LayoutTypes::types_showing(std::string_view texture) const {
    static const std::vector<std::string> kNone;
    const auto found = types_by_texture_.find(texture);
    return found == types_by_texture_.end() ? kNone : found->second;
}

}  // namespace voxatlas
