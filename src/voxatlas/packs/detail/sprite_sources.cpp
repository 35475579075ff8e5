#include "voxatlas/packs/detail/sprite_sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <unordered_map>

#include "voxatlas/core/limits.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/detail/json_fields.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::size_t kLongestPattern = 200;
constexpr double kMostRegionUnits = 1e6;

// std::regex backtracks, so a pattern with many choices could take for ever.
bool is_simple_pattern(std::string_view pattern) {
    constexpr int kMostChoices = 3;
    int choices = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '\\') {
            ++at;
            continue;
        }
        const bool repeats = std::string_view("*+{").find(pattern[at]) != std::string_view::npos;
        if (pattern[at] == '{' || (repeats && at > 0 && pattern[at - 1] == ')')) return false;
        choices += repeats || pattern[at] == '?' || pattern[at] == '(' ? 1 : 0;
    }
    return pattern.size() <= kLongestPattern && choices <= kMostChoices;
}

std::regex read_pattern(const JsonFields& fields, std::string_view key) {
    const std::string pattern = fields.text(key, "");
    if (!is_simple_pattern(pattern))
        fields.fail(fmt::format(
            "the pattern \"{:.40}\" has more than 3 groups and repeats, or repeats a group", pattern));
    try {
        return std::regex(pattern);
    } catch (const std::regex_error&) {
        fields.fail(fmt::format("\"{}\" is no regular expression", pattern));
    }
}

int packed_rgb(Rgba colour) { return colour.r << 16 | colour.g << 8 | colour.b; }

}  // namespace

struct SpriteSources::Filter {
    std::regex name_space;
    std::regex path;
};

void SpriteSources::add(const nlohmann::json& root, std::string_view file) {
    const JsonFields atlas(root, "an atlas", file);
    for (const nlohmann::json& entry : atlas.list("sources")) {
        const JsonFields source = atlas.inner(entry, "a source");
        const std::string type = resource_name(source.text("type"));
        ++sources_;
        if (std::ssize(rules_) == limits::kSpriteRules)
            atlas.fail(
                fmt::format("the packs list more than {} directories and filters", limits::kSpriteRules));
        if (type == "minecraft:directory") {
            rules_.push_back({sources_, source.text("source") + '/', source.text("prefix")});
        } else if (type == "minecraft:filter" && source.find("pattern") != nullptr) {
            const JsonFields pattern = source.inner(*source.find("pattern"), "a pattern");
            const Filter filter{read_pattern(pattern, "namespace"), read_pattern(pattern, "path")};
            rules_.push_back({.order = sources_, .filter = std::make_shared<const Filter>(filter)});
        } else if (type == "minecraft:single") {
            const std::string image = source.text("resource");
            add_sprite(source, source.text("sprite", image), {resource_name(image)});
        } else if (type == "minecraft:unstitch") {
            add_regions(source);
        } else if (type == "minecraft:paletted_permutations") {
            add_permutations(source);
        }
    }
}

void SpriteSources::add_sprite(const JsonFields& source, const std::string& name, SpriteRecipe recipe) {
    if (++sprite_count_ > limits::kPackTextures)
        source.fail(fmt::format("the packs list more than {} textures", limits::kPackTextures));
    sprites_[resource_name(name)] = {sources_, std::move(recipe)};
}

void SpriteSources::add_regions(const JsonFields& source) {
    const double across = source.number("divisor_x", 1 / kMostRegionUnits, kMostRegionUnits, 1);
    const double down = source.number("divisor_y", 1 / kMostRegionUnits, kMostRegionUnits, 1);
    for (const nlohmann::json& entry : source.list("regions")) {
        const JsonFields region = source.inner(entry, "a region");
        const glm::dvec4 part(region.number("x", 0, across) / across, region.number("y", 0, down) / down,
                              region.number("width", 0, across) / across,
                              region.number("height", 0, down) / down);
        add_sprite(source, region.text("sprite"), {resource_name(source.text("resource")), part});
    }
}

void SpriteSources::add_permutations(const JsonFields& source) {
    const std::string key = resource_name(source.text("palette_key"));
    const std::string separator = source.text("separator", "_");
    for (const nlohmann::json& texture : source.list("textures")) {
        for (const auto& [suffix, palette] : source.members("permutations")) {
            if (!texture.is_string() || !palette.is_string())
                source.fail("a texture's name must be text, in quotes");
            const std::string image = resource_name(texture.get<std::string>());
            add_sprite(
                source, fmt::format("{}{}{}", image, separator, suffix),
                {.image = image, .palette_key = key, .palette = resource_name(palette.get<std::string>())});
        }
    }
}

std::optional<SpriteRecipe> SpriteSources::recipe_of(
    const std::string& texture, const std::function<bool(const std::string&)>& has_image) const {
    const auto found = sprites_.find(texture);
    const Sprite* sprite =
        found != sprites_.end() && has_image(found->second.recipe.image) ? &found->second : nullptr;
    const std::string name_space = texture.substr(0, texture.find(':'));
    const std::string path = texture.substr(texture.find(':') + 1);
    for (auto rule = rules_.rbegin(); rule != rules_.rend() && (!sprite || rule->order > sprite->order);
         ++rule) {
        if (rule->filter) {
            if (texture.size() <= kLongestPattern &&
                std::regex_search(name_space, rule->filter->name_space) &&
                std::regex_search(path, rule->filter->path))
                return std::nullopt;
        } else if (path.starts_with(rule->prefix)) {
            const std::string image =
                fmt::format("{}:{}{}", name_space, rule->folder, path.substr(rule->prefix.size()));
            if (has_image(image)) return SpriteRecipe{image};
        }
    }
    return sprite != nullptr ? sprite->recipe : SpriteRecipe{texture};
}

Image cut_part(const Image& image, glm::dvec4 part) {
    constexpr double kRounding = 1e-6;
    const auto texels = [](double share, int side) { return static_cast<int>(share * side + kRounding); };
    const int x = std::min(texels(part.x, image.width), image.width - 1);
    const int y = std::min(texels(part.y, image.height), image.height - 1);
    return crop(image, {x, y, std::clamp(texels(part.z, image.width), 1, image.width - x),
                        std::clamp(texels(part.w, image.height), 1, image.height - y)});
}

Image recolour(Image image, const Image& key, const Image& palette) {
    std::unordered_map<int, Rgba> replacements;
    for (std::size_t index = 0; index < std::min(key.pixels.size(), palette.pixels.size()); ++index) {
        if (key.pixels[index].a > 0) replacements[packed_rgb(key.pixels[index])] = palette.pixels[index];
    }
    for (Rgba& texel : image.pixels) {
        const auto found = replacements.find(packed_rgb(texel));
        if (found == replacements.end()) continue;
        const Rgba colour = found->second;
        texel = {colour.r, colour.g, colour.b, static_cast<std::uint8_t>(texel.a * colour.a / 255)};
    }
    return image;
}

}  // namespace voxatlas::detail
