#include "voxatlas/blocks/biome_table.hpp"

#include <toml++/toml.h>

#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/image/colour.hpp"

namespace voxatlas {
namespace {

constexpr BiomeId kPlainsBiome = 1;

Biome read_biome(const toml::table& entry) {
    const auto colour = [&](std::string_view key) { return parse_colour(entry[key].value_or("")); };
    Biome biome{.name = entry["name"].value_or(""),
                .temperature = entry["climate"][0].value_or(0.0),
                .downfall = entry["climate"][1].value_or(0.0),
                .water = colour("water").value_or(kUsualWater),
                .dark_grass = colour("dark_grass")};
    for (const char* tint : {"grass", "foliage", "dry_foliage"}) {
        if (const std::optional<Rgba> own = colour(tint)) biome.overrides[tint] = *own;
    }
    return biome;
}

bool has_words(std::string_view name, std::string_view words) {
    const std::size_t start = name.find(words);
    if (start == std::string_view::npos) return false;
    const std::size_t end = start + words.size();
    return (start == 0 || name[start - 1] == '_' || name[start - 1] == '/') &&
           (end == name.size() || name[end] == '_');
}

}  // namespace

BiomeTable::BiomeTable() : biomes_(1) {
    by_number_.fill(kPlainsBiome);
    const toml::table file = toml::parse(as_text(embedded_file("assets/biomes.toml")));
    for (const toml::node& node : *file["biomes"].as_array()) {
        const toml::table& entry = *node.as_table();
        const auto id = static_cast<BiomeId>(biomes_.size());
        biomes_.push_back(read_biome(entry));
        by_name_[biomes_.back().name] = id;
        for (const std::string_view name : split(entry["was"].value_or(std::string_view()), " "))
            by_name_[std::string(name)] = id;
        if (const toml::array* numbers = entry["numbers"].as_array()) {
            for (const toml::node& number : *numbers) by_number_.at(number.value_or(0)) = id;
        }
    }
    biomes_[kNoBiome] = biomes_[kPlainsBiome];
}

const BiomeTable& BiomeTable::builtin() {
    static const BiomeTable kTable;
    return kTable;
}

BiomeId BiomeTable::named(std::string_view name) const {
    name.remove_prefix(name.find(':') + 1);
    if (const auto found = by_name_.find(name); found != by_name_.end()) return found->second;
    BiomeId nearest = kPlainsBiome;
    std::size_t longest = 0;
    for (const auto& [known, id] : by_name_) {
        if (known.size() <= longest || !has_words(name, known)) continue;
        nearest = id;
        longest = known.size();
    }
    return nearest;
}

BiomeId BiomeTable::numbered(std::int64_t number) const {
    if (number < 0) return kNoBiome;
    return number < std::ssize(by_number_) ? by_number_[number] : kPlainsBiome;
}

}  // namespace voxatlas
