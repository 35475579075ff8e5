#include <gtest/gtest.h>

#include "support/images.hpp"
#include "voxatlas/blocks/biome_table.hpp"
#include "voxatlas/look/biome_colours.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::test {
namespace {

Rgba tint_in(const Theme& theme, const char* biome, BiomeTint tint) {
    return BiomeColours(theme).colour(BiomeTable::builtin().named(biome), tint);
}

TEST(Biomes, AreFoundByNameNumberOrTheWordsOfAModsName) {
    const BiomeTable& table = BiomeTable::builtin();
    const auto name_of = [&](BiomeId id) { return table.all()[id].name; };
    for (std::size_t id = 1; id < table.all().size(); ++id) EXPECT_EQ(table.named(table.all()[id].name), id);
    EXPECT_EQ(name_of(table.named("minecraft:jungle_edge")), "sparse_jungle");
    EXPECT_EQ(name_of(table.named("mod:cave/ancient_dark_forest")), "dark_forest");
    EXPECT_EQ(name_of(table.named("mod:deserted_isle")), "plains");
    EXPECT_EQ(name_of(table.numbered(0)), "ocean");
    EXPECT_EQ(name_of(table.numbered(134)), "swamp");
    EXPECT_EQ(name_of(table.numbered(4000)), "plains");
    EXPECT_EQ(table.numbered(-1), kNoBiome);
}

TEST(Biomes, ReadAPacksColourMapAtTheirClimate) {
    Image map(256, 256);
    for (int i = 0; i < 256 * 256; ++i)
        map.pixels[i] = {static_cast<std::uint8_t>(i % 256), static_cast<std::uint8_t>(i / 256), 200, 255};
    Theme theme;
    theme.colour_maps = {{"grass", map}, {"foliage", Image(4, 4, {1, 2, 3, 255})}};
    EXPECT_EQ(tint_in(theme, "plains", BiomeTint::grass), (Rgba{51, 173, 200, 255}));
    EXPECT_EQ(tint_in(theme, "desert", BiomeTint::grass), (Rgba{0, 255, 200, 255}));
    EXPECT_EQ(tint_in(theme, "taiga", BiomeTint::grass), (Rgba{191, 204, 200, 255}));
    EXPECT_EQ(tint_in(theme, "dark_forest", BiomeTint::grass), (Rgba{58, 82, 105, 255}));
    EXPECT_EQ(tint_in(theme, "badlands", BiomeTint::grass), (Rgba{0x90, 0x81, 0x4D, 255}));
    EXPECT_EQ(tint_in(theme, "snowy_plains", BiomeTint::foliage), (Rgba{1, 2, 3, 255}));
    EXPECT_EQ(tint_in(theme, "mangrove_swamp", BiomeTint::foliage), (Rgba{0x8D, 0xB1, 0x27, 255}));
}

TEST(Biomes, WithoutColourMapsPlainsHaveTheThemesOwnTints) {
    const Theme theme = builtin_theme();
    EXPECT_EQ(tint_in(theme, "plains", BiomeTint::grass), theme.tints.at("grass"));
    EXPECT_EQ(tint_in(theme, "plains", BiomeTint::foliage), theme.tints.at("foliage"));
    EXPECT_EQ(tint_in(theme, "plains", BiomeTint::dry_foliage), theme.tints.at("dry_foliage"));
    EXPECT_EQ(BiomeColours(theme).factor(kNoBiome, BiomeTint::painted_water), glm::vec3(1));
    EXPECT_EQ(tint_in(theme, "swamp", BiomeTint::water), (Rgba{0x61, 0x7B, 0x64, 255}));
    EXPECT_GT(tint_in(theme, "desert", BiomeTint::grass).r, theme.tints.at("grass").r + 30);
    EXPECT_GT(tint_in(theme, "snowy_taiga", BiomeTint::grass).b, theme.tints.at("grass").b + 30);
}

}  // namespace
}  // namespace voxatlas::test
