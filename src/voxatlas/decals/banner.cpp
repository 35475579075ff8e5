#include "voxatlas/decals/banner.hpp"

#include <algorithm>
#include <cmath>

#include "voxatlas/blocks/banner_patterns.hpp"
#include "voxatlas/blocks/upgrade.hpp"
#include "voxatlas/decals/dyes.hpp"

namespace voxatlas {
namespace {

std::optional<int> pattern_in(const nbt::Compound& layer) {
    constexpr std::string_view kNamespace = "minecraft:";
    const auto* text = layer.find<std::string>("pattern");
    if (const auto* inline_pattern = layer.find<nbt::Compound>("pattern"))
        text = inline_pattern->find<std::string>("asset_id");
    if (text == nullptr) text = layer.find<std::string>("Pattern");
    if (text == nullptr) return std::nullopt;

    std::string_view name = *text;
    if (name.starts_with(kNamespace)) name.remove_prefix(kNamespace.size());
    const auto found = std::ranges::find_if(kBannerPatterns, [&](const BannerPattern& pattern) {
        return pattern.name == name || pattern.old_name == name;
    });
    if (found == kBannerPatterns.end()) return std::nullopt;
    return static_cast<int>(found - kBannerPatterns.begin());
}

const Dye* dye_in(const nbt::Compound& layer, bool counts_from_black) {
    if (const auto* name = layer.find<std::string>("color")) return dye_named(*name);
    const std::int64_t number = layer.find_integer("Color").value_or(-1);
    if (number < 0 || number >= std::ssize(kDyes)) return nullptr;
    return &kDyes[counts_from_black ? kDyes.size() - 1 - number : number];
}

bool is_gradient(const BannerLayer& layer) {
    return kBannerPatterns[layer.pattern].name.starts_with("gradient");
}

// `depth` runs from 0 at the top of the cloth to 1.
Rgba under_gradient(Rgba colour, const BannerLayer& gradient, float depth) {
    const float opacity = kBannerPatterns[gradient.pattern].name == "gradient" ? 1 - depth : depth;
    for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
        const float level = std::lerp(static_cast<float>(colour.*channel),
                                      static_cast<float>(gradient.colour.*channel), opacity);
        colour.*channel = static_cast<std::uint8_t>(std::lround(level));
    }
    return colour;
}

// A decal cannot be translucent. So what lies under a gradient is cut into bands, and mixed with its colour.
void add_banner_layer(Decal decal, std::span<const BannerLayer> above, Face side,
                      std::vector<Decal>& decals) {
    constexpr int kClothRows = 40;
    const bool upright = axis_of(side) != 1;
    const int bands = upright && std::ranges::any_of(above, is_gradient) ? kClothRows : 1;
    const Rgba own_colour = decal.colour;
    for (int band = 0; band < bands; ++band) {
        decal.from.y = band * kDecalUnits / bands;
        decal.to.y = (band + 1) * kDecalUnits / bands;
        decal.colour = own_colour;
        const int row = side == Face::bottom ? kClothRows - 1 : band;
        const float depth = static_cast<float>(row) / (kClothRows - 1);
        for (const BannerLayer& layer : above) {
            if (is_gradient(layer)) decal.colour = under_gradient(decal.colour, layer, depth);
        }
        decals.push_back(decal);
    }
}

}  // namespace

std::vector<BannerLayer> read_banner_layers(const BlockEntity& banner) {
    const auto* list = banner.data.find<nbt::List>("patterns");
    if (list == nullptr) list = banner.data.find<nbt::List>("Patterns");
    if (list == nullptr) return {};
    const bool counts_from_black = banner.data_version ? *banner.data_version < kFlatteningVersion
                                                       : banner.data.find_tag("Base") != nullptr;
    std::vector<BannerLayer> layers;
    for (const nbt::Tag& entry : *list) {
        const auto* layer = entry.as<nbt::Compound>();
        if (layer == nullptr) continue;
        const std::optional<int> pattern = pattern_in(*layer);
        const Dye* dye = dye_in(*layer, counts_from_black);
        if (pattern && dye != nullptr) layers.push_back({*pattern, colour_of_hex(dye->cloth)});
        if (layers.size() == kMostBannerLayers) break;
    }
    return layers;
}

std::vector<Decal> banner_decals(std::span<const BannerLayer> layers, Rgba base, Face side) {
    std::vector<Decal> decals;
    if (std::ranges::any_of(layers, is_gradient))
        add_banner_layer({.colour = base, .pattern = 0}, layers, side, decals);
    for (int number = 0; number < std::ssize(layers); ++number) {
        const BannerLayer& layer = layers[number];
        if (is_gradient(layer)) continue;
        const int height = decals.empty() ? 0 : decals.back().layer + 1;
        add_banner_layer({.colour = layer.colour, .pattern = layer.pattern, .layer = height},
                         layers.subspan(number + 1), side, decals);
    }
    return decals;
}

}  // namespace voxatlas
