#include "voxatlas/packs/detail/embedded_themes.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <string>

#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/assets.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/atlas_builder.hpp"
#include "voxatlas/packs/detail/texture_names.hpp"
#include "voxatlas/packs/layout.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::detail {
namespace {

Atlas embedded_atlas(std::string_view name) {
    const std::string file = fmt::format("assets/atlases/{}.png", name);
    return make_atlas(decode_image(embedded_file(file), file), {}, file);
}

AtlasBuilder start_from_beta_atlas(std::string_view name, const BlockRegistry& registry) {
    Theme theme{.name = std::string(name),
                .layout = "beta",
                .atlas = embedded_atlas(name),
                .texture_map = load_layout("beta", registry).texture_map};
    const auto unpainted = [&](const FaceLook& look) { return is_blank(theme.atlas.pixels_of(look.tile)); };
    std::erase_if(theme.texture_map,
                  [&](const auto& entry) { return std::ranges::any_of(entry.second, unpainted); });
    return AtlasBuilder(std::move(theme));
}

// The Beta layout has no place for most blocks, so a second image holds their textures by name.
Theme make_default_theme() {
    const Atlas more = embedded_atlas("meadow_more");
    const toml::table list = toml::parse(as_text(embedded_file("assets/atlases/meadow_more.toml")));
    std::map<std::string, Tile> tiles;
    for (const toml::node& name : *list["textures"].as_array())
        tiles.emplace(name.value_or(""), tile_at(static_cast<int>(tiles.size()), more.grid));

    const BlockRegistry registry(BlockDefinitions::builtin());
    AtlasBuilder builder = start_from_beta_atlas(kBuiltinThemes[0], registry);
    for (const auto& [type, description] : registry.types()) {
        if (builder.texture_map().contains(type)) continue;
        for (const Face face : kFaces) {
            const std::string texture = TextureNames::builtin().texture_of(type, face),
                              tint = TextureNames::builtin().tint_of(texture);
            builder.texture_map()[type][index_of(face)] = {
                .tile = builder.add(texture, std::string(kDefaultOrigin),
                                    Animation::still(more.pixels_of(tiles.at(texture)))),
                .tint = tint.empty() ? kWhite : default_tints().at(tint),
                .tint_name = tint};
        }
    }
    return std::move(builder).finish();
}

}  // namespace

Theme embedded_theme(std::string_view name) {
    if (name == kBuiltinThemes[0]) return default_theme();
    AtlasBuilder builder = start_from_beta_atlas(name, BlockRegistry(BlockDefinitions::builtin()));
    builder.fill_gaps_from(default_theme());
    return std::move(builder).finish();
}

const Theme& default_theme() {
    static const Theme kTheme = make_default_theme();
    return kTheme;
}

}  // namespace voxatlas::detail
