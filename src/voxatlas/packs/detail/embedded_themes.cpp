#include "voxatlas/packs/detail/embedded_themes.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "voxatlas/atlas/atlas_plan.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/assets.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/look/layout_types.hpp"
#include "voxatlas/packs/detail/pictures.hpp"
#include "voxatlas/packs/detail/rows.hpp"
#include "voxatlas/packs/layout.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::detail {
namespace {

using NamedImages = std::vector<std::pair<std::string, Image>>;

Image embedded_image(std::string_view name) {
    const std::string file = fmt::format("assets/atlases/{}.png", name);
    return decode_image(embedded_file(file), file);
}

Theme theme_of_beta_atlas(std::string_view name) {
    const Layout layout = load_layout("beta");
    Theme theme{.name = std::string(name),
                .layout = layout.name,
                .atlas = make_atlas(embedded_image(name), {}, name),
                .texture_map = layout.texture_map,
                .textures = layout.textures,
                .tints = layout.tints};
    const auto unpainted = [&](const auto& look) { return is_blank(theme.atlas.pixels_of(look.area)); };
    std::erase_if(theme.texture_map,
                  [&](const auto& row) { return std::ranges::any_of(row.second, unpainted); });
    std::erase_if(theme.textures, [&](const auto& entry) { return unpainted(entry.second); });
    name_textures_of_rows(theme);
    return theme;
}

// The Beta layout has no place for most textures, so two more images hold them by name.
NamedImages pictures_beyond_beta() {
    NamedImages pictures;
    const Image more = embedded_image("meadow_more");
    const int columns = more.width / kStandInSide;
    const toml::table tiles = toml::parse(as_text(embedded_file("assets/atlases/meadow_more.toml")));
    for (const toml::node& name : *tiles["textures"].as_array()) {
        const int index = static_cast<int>(pictures.size());
        const Rect place{index % columns * kStandInSide, index / columns * kStandInSide, kStandInSide,
                         kStandInSide};
        pictures.emplace_back(block_texture(name.value_or("")), crop(more, place));
    }

    const Image entities = embedded_image("meadow_entities");
    const toml::table sheets = toml::parse(as_text(embedded_file("assets/atlases/meadow_entities.toml")));
    for (const auto& [name, node] : *sheets["textures"].as_table()) {
        const toml::array& numbers = *node.as_array();
        const Rect place{numbers[0].value_or(0), numbers[1].value_or(0), numbers[2].value_or(0),
                         numbers[3].value_or(0)};
        pictures.emplace_back(fmt::format("minecraft:{}", name.str()), crop(entities, place));
    }
    return pictures;
}

// Beta has one tile for the ends of all logs, say, where we have drawn one for each.
void point_rows_at_textures(Theme& theme) {
    for (auto& [type, faces] : theme.texture_map) {
        for (const Face face : kFaces) {
            const std::string& texture = LayoutTypes::builtin().types().at(type)[index_of(face)];
            faces[index_of(face)].area = theme.textures.at(texture).area;
        }
    }
}

Theme make_default_theme() {
    Theme theme = theme_of_beta_atlas(kBuiltinThemes[0]);
    NamedImages pictures = pictures_beyond_beta();
    std::erase_if(pictures, [&](const auto& picture) {
        const auto found = theme.textures.find(picture.first);
        return found != theme.textures.end() && theme.atlas.pixels_of(found->second.area) == picture.second;
    });
    std::vector<glm::ivec2> sizes;
    for (const auto& [name, image] : pictures) sizes.emplace_back(image.width, image.height);
    const Grid own = theme.atlas.grid;
    const AtlasPlan plan = plan_atlas(glm::ivec2(kStandInSide), own, sizes).value();
    make_room(theme.atlas, plan);
    if (plan.grid.columns != own.columns) theme.numbered = own;
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        theme.atlas.set_pixels(plan.areas[index], pictures[index].second);
        theme.textures[pictures[index].first] = {plan.areas[index]};
    }
    point_rows_at_textures(theme);
    settle_tints(theme);
    return theme;
}

}  // namespace

Theme embedded_theme(std::string_view name) {
    if (name == kBuiltinThemes[0]) return default_theme();
    LoadedTheme loaded{theme_of_beta_atlas(name)};
    std::vector<Picture> pictures;
    add_stand_ins(loaded.theme, pictures);
    place_pictures(loaded, pictures, loaded.theme.name, {});
    settle_tints(loaded.theme);
    return std::move(loaded.theme);
}

const Theme& default_theme() {
    static const Theme kTheme = make_default_theme();
    return kTheme;
}

}  // namespace voxatlas::detail
