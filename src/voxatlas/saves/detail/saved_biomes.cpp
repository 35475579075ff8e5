#include "voxatlas/saves/detail/saved_biomes.hpp"

#include <string>
#include <vector>

#include "voxatlas/blocks/biome_table.hpp"

namespace voxatlas::detail {

nbt::Compound biome_tags(const SavedBiomes& biomes) {
    nbt::List names;
    for (const Biome& biome : BiomeTable::builtin().all().subspan(1)) names.emplace_back(biome.name);
    nbt::IntArray columns;
    Bytes cells;
    for (const auto& [place, column] : biomes) {
        columns.insert(columns.end(), {place.second, place.first});
        cells.insert(cells.end(), column.begin(), column.end());
    }
    nbt::Compound tags;
    tags.set("Names", std::move(names)).set("Columns", std::move(columns)).set("Cells", std::move(cells));
    return tags;
}

SavedBiomes read_biome_tags(const nbt::Fields& tags) {
    std::vector<BiomeId> ids{kNoBiome};
    for (const nbt::Tag& tag : tags.get<nbt::List>("Names")) {
        const auto* name = tag.as<std::string>();
        if (name == nullptr || ids.size() > UINT8_MAX) tags.fail("is damaged: its biomes have bad names");
        ids.push_back(BiomeTable::builtin().named(*name));
    }
    const auto& columns = tags.get<nbt::IntArray>("Columns");
    const auto& cells = tags.get<Bytes>("Cells");
    if (columns.size() % 2 != 0 || cells.size() != columns.size() / 2 * BiomeCells().size())
        tags.fail("is damaged: its biomes do not fill their columns");

    SavedBiomes biomes;
    std::size_t next = 0;
    for (std::size_t i = 0; i < columns.size(); i += 2) {
        for (BiomeId& biome : biomes[{columns[i + 1], columns[i]}]) {
            if (cells[next] >= ids.size()) tags.fail("is damaged: one of its biomes has no name");
            biome = ids[cells[next++]];
        }
    }
    return biomes;
}

}  // namespace voxatlas::detail
