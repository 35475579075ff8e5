#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/packs/layout.hpp"

#include "support/errors.hpp"
#include "support/images.hpp"
#include "voxatlas/blocks/face.hpp"

namespace voxatlas::test {
namespace {

Layout layout_of(std::string_view text) { return parse_layout(as_bytes(text), "my.toml"); }

TypeLook stone_given(const std::string& entry) {
    return layout_of("[blocks]\nstone = " + entry).texture_map.at("stone");
}

auto parsing(std::string_view text) {
    return [text] { return layout_of(text); };
}

TEST(Layout, GivesOneTileToEveryFace) {
    for (const FaceLook& look : stone_given("[2, 3]")) EXPECT_EQ(look, (FaceLook{.area = Tile{2, 3}}));
}

TEST(Layout, LetsTheNarrowestKeyWin) {
    const TypeLook faces =
        stone_given("{ east = [4, 1], front = [3, 1], side = [2, 1], all = [1, 1], top = [5, 1] }");
    const auto column = [&](Face face) { return faces[index_of(face)].area.tile.column; };
    EXPECT_EQ(column(Face::bottom), 1);
    EXPECT_EQ(column(Face::west), 2);
    EXPECT_EQ(column(Face::south), 2);
    EXPECT_EQ(column(Face::north), 3);
    EXPECT_EQ(column(Face::east), 4);
    EXPECT_EQ(column(Face::top), 5);
}

TEST(Layout, ReadsOverlayTintAndRotation) {
    const TypeLook faces =
        stone_given(R"({ all = [1, 1], top = { overlay = [7, 3], tint = "#102030", rotation = -90 } })");
    EXPECT_EQ(faces[index_of(Face::top)],
              (FaceLook{.overlay = Tile{7, 3}, .tint = {16, 32, 48, 255}, .quarter_turns = 3}));
    EXPECT_EQ(faces[index_of(Face::east)], FaceLook{});
}

TEST(Layout, ReadsItsGridColourKeyAndOwnTints) {
    const Layout layout = layout_of(R"(
        grid = [4, 8]
        color_key = "#ff00ff"
        tints = { grass = "#010203" }
        blocks = { stone = { tile = [4, 8], tint = "grass" } })");
    EXPECT_EQ(layout.grid, (Grid{4, 8}));
    EXPECT_EQ(layout.colour_key, (Rgba{255, 0, 255, 255}));
    EXPECT_EQ(layout.texture_map.at("stone")[0],
              (FaceLook{.area = Tile{4, 8}, .tint = {1, 2, 3, 255}, .tint_name = "grass"}));
}

TEST(Layout, IsTheSameHoweverItWasSavedOrSpelt) {
    const std::string plain = "[blocks]\noak_log = { all = [2, 1], tint = \"grass\" }\n";
    std::string utf16 = "\xFF\xFE";
    for (const char letter : plain) utf16 += {letter, '\0'};
    const std::vector<std::string> variants{
        "\xEF\xBB\xBF" + plain, utf16, "[blocks]\r\noak_log = { all = [2, 1], tint = \"grass\" }\r\n",
        "[Blocks]\nOak-Log = { ALL = [2, 1], Tint = \"Grass\" }",
        "[blocks]\n\"minecraft:oak log\" = { all = [2, 1], tint = \u201Cgrass\u201D }"};
    for (const std::string& text : variants)
        EXPECT_EQ(layout_of(text).texture_map, layout_of(plain).texture_map) << text;
}

TEST(Layout, SuggestsWhatAMisspeltWordMeant) {
    EXPECT_THAT(parsing("[blocks]\ndirt = [1, 1]\nstoen = [2, 1]"),
                fails_with("my.toml: line 3", "mean \"stone\""));
    EXPECT_THAT(parsing("[blocks]\nstone = { tpo = [2, 1] }"), fails_with("line 2", "mean \"top\""));
    EXPECT_THAT(parsing("[blocks]\nstone = { tint = \"gras\" }"), fails_with("line 2", "mean \"grass\""));
    EXPECT_THAT(parsing("[block]\nstone = [1, 1]"), fails_with("line 1", "mean \"blocks\""));
}

TEST(Layout, GivesTheLineOfAMistake) {
    EXPECT_THAT(parsing("[blocks]\r\n\r\nstone = (2, 1)"), fails_with("my.toml: line 3", "stone = [2, 1]"));
    EXPECT_THAT(parsing("[blocks]\nstone = [0, 1]"), fails_with("line 2", "count from [1, 1]"));
    EXPECT_THAT(parsing("grid = [4, 4]\n[blocks]\nstone = [5, 1]"), fails_with("line 3", "up to [4, 4]"));
    EXPECT_THAT(parsing("[blocks]\nstone = [1]"), fails_with("line 2", "two whole numbers"));
    EXPECT_THAT(parsing("[blocks]\nstone = { side = [1, 1] }"), fails_with("line 2", "top face has no tile"));
    EXPECT_THAT(parsing("[blocks]\nstone = { all = [1, 1], rotation = 45 }"),
                fails_with("line 2", "rotation"));
    EXPECT_THAT(parsing("[blocks]\nStone = [1, 1]\nstone = [2, 1]"), fails_with("given twice"));
    EXPECT_THAT(parsing("version = 99"), fails_with("line 1", "upgrade"));
    EXPECT_THAT(parsing(""), fails_with("my.toml", "no [blocks] table"));
}

TEST(Layout, DefinesABlockForANameInAnotherNamespace) {
    const Layout layout = layout_of(R"([blocks]
        "My-Game:Step" = { all = [5, 1], shape = "Slab", opacity = "blended", light = 7 }
        "a:ruby" = [4, 1])");
    EXPECT_THAT(layout.blocks, testing::ElementsAre(CustomBlock{"my-game:step", "slab", Fill::blended, 7},
                                                    CustomBlock{"a:ruby"}));
    EXPECT_EQ(layout_of(format_layout(layout)).blocks, layout.blocks);
    EXPECT_THAT(parsing("[blocks]\n'a:b' = { all = [1, 1], shape = 'slap' }"),
                fails_with("line 2", "mean \"slab\""));
    EXPECT_THAT(parsing("[blocks]\n'a:b' = { all = [1, 1], light = 16 }"), fails_with("line 2", "0 to 15"));
    EXPECT_THAT(parsing("[blocks]\n'a:b[c]' = [1, 1]"), fails_with("line 2", "is no name"));
    EXPECT_THAT(parsing("[blocks]\nstone = { all = [1, 1], light = 1 }"),
                fails_with("line 2", "unknown key"));
    EXPECT_THAT(parsing("[blocks]\nmy_ruby = [1, 1]"), fails_with("line 2", "namespace"));
}

TEST(Layout, BetaIsBuiltIn) {
    const TextureMap map = load_layout("Beta").texture_map;
    EXPECT_EQ(map.at("stone")[0].area.tile, (Tile{2, 1}));
    EXPECT_EQ(map.at("grass_block")[index_of(Face::top)].tint_name, "grass");
    EXPECT_THAT([] { return load_layout("gamma"); }, fails_with("gamma: no such layout"));
}

}  // namespace
}  // namespace voxatlas::test
