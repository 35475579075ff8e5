#include "voxatlas/packs/detail/stacked_theme.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "voxatlas/packs/detail/embedded_themes.hpp"
#include "voxatlas/packs/detail/named_rows.hpp"
#include "voxatlas/packs/detail/pack_models.hpp"
#include "voxatlas/packs/detail/review.hpp"
#include "voxatlas/packs/detail/rows.hpp"
#include "voxatlas/packs/detail/texture_finder.hpp"
#include "voxatlas/packs/layout.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::array<const char*, 3> kColourMaps{"grass", "foliage", "dry_foliage"};

std::string colour_map_texture(const std::string& tint) { return "minecraft:colormap/" + tint; }

// The colour that Minecraft's plains take from a map of temperature and rainfall.
Rgba colour_of_plains(const Image& map) {
    constexpr int kPlainsX = 51;  // In a map of 256 x 256 pixels.
    constexpr int kPlainsY = 173;
    const Rgba colour = map.at(map.width * kPlainsX / 256, map.height * kPlainsY / 256);
    return {colour.r, colour.g, colour.b, 255};
}

// A layout's own tints come before those of a base.
void take_colour_maps(const TextureFinder& finder, Theme& theme) {
    for (const char* tint : kColourMaps) {
        std::optional<Image> map = finder.image_of(colour_map_texture(tint));
        if (!map || theme.tints.at(tint) != default_tints().at(tint)) continue;
        theme.tints[tint] = colour_of_plains(*map);
        theme.colour_maps[tint] = *std::move(map);
    }
}

std::string kind_of(const Pack& pack) {
    const ResourceIndex& files = pack.resources;
    if (pack.is_resource_pack || !files.blockstates.empty() || (pack.images.empty() && files.format))
        return "minecraft pack";
    const auto is_luantis = [](const auto& entry) { return entry.first.starts_with("default_"); };
    return std::ranges::any_of(pack.by_name, is_luantis) ? "luanti pack" : "named tiles";
}

bool gives_nothing(const Pack& pack, const std::vector<Picture>& pictures, const Theme& theme) {
    const auto is_its_own = [&](const Picture& picture) { return is_in_pack(picture.origin, pack.name); };
    return !pack.atlas && pack.resources.blockstates.empty() && pack.resources.models.empty() &&
           theme.colour_maps.empty() && std::ranges::none_of(pictures, is_its_own);
}

}  // namespace

void make_stacked_theme(PackStack packs, const ThemeOptions& options, LoadedTheme& loaded) {
    offer_other_namespaces(packs);
    Pack& top = packs.front();
    Theme& theme = loaded.theme;
    theme = top.atlas ? std::exchange(*top.atlas, Theme())
                      : Theme{.layout = kind_of(top), .tints = default_tints()};

    const auto models = std::make_shared<PackModels>(packs, options);
    TextureFinder finder(packs, options, loaded.problems);
    const NamedRows rows(packs, finder);
    std::set<std::string> wanted = models->textures();
    wanted.merge(rows.textures());
    for (const auto& [name, texture] : default_theme().textures) wanted.insert(name);
    std::erase_if(wanted, [&](const std::string& name) { return theme.textures.contains(name); });

    std::set<std::string> to_decode = wanted;
    for (const char* tint : kColourMaps) to_decode.insert(colour_map_texture(tint));
    finder.decode(to_decode);
    take_colour_maps(finder, theme);
    std::vector<Picture> pictures = finder.pictures(wanted);
    if (loaded.problems.empty() && gives_nothing(top, pictures, theme))
        loaded.problems.push_back({top.name, "no image in it is named after a block, as stone.png is", true});
    add_stand_ins(theme, pictures);
    place_pictures(loaded, pictures, top.name, options);
    if (!options.findings_only) settle_tints(theme);
    rows.add_to(theme);

    models->use_textures_of(theme);
    std::ranges::move(models->problems(), std::back_inserter(loaded.problems));
    if (!models->blocks().empty()) {
        RegistryOptions blocks = theme.registry ? theme.registry->options() : RegistryOptions();
        blocks.models = models;
        theme.registry = std::make_shared<const BlockRegistry>(std::move(blocks));
    }
    if (options.review) review_theme(loaded, top, *models, pictures);
}

}  // namespace voxatlas::detail
