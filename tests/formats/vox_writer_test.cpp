#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

#include "support/errors.hpp"
#include "support/images.hpp"
#include "support/sources.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/formats/vox.hpp"

namespace voxatlas::test {
namespace {

class WriteVox : public testing::Test {
protected:
    WriteVox() {
        theme_.atlas = {Image(2, 1, {200, 100, 50, 255}), {2, 1}};
        theme_.atlas.image.at(1, 0) = kWhite;
        theme_.texture_map["stone"].fill({.area = Tile{1, 1}});
        theme_.texture_map["grass_block"].fill({.area = Tile{1, 1}});
        theme_.texture_map["grass_block"][index_of(Face::top)] = {.area = Tile{2, 1},
                                                                  .tint = {0, 255, 0, 255}};
    }

    WorldFile written(const WorldFile& world) {
        const Warn note = [this](const std::string& message) { warnings_.push_back(message); };
        return read_vox(write_vox(world, {.theme = &theme_, .warn = note, .file = "a.vox"}), "a.vox");
    }

    static Rgba colour_at(const WorldFile& world, int x) {
        const std::string state = list_blocks(*world.source).at({x, 0, 0});
        return world.palette.value_or(Palette{})[std::stoi(state.substr(state.find(':') + 1)) - 1];
    }

    Theme theme_;
    std::vector<std::string> warnings_;
};

TEST_F(WriteVox, KeepsCellsIndicesAndPalettePastOneModelOnEveryAxis) {
    const auto build = build_of({{{{0, 0, 0}, {515, 1, 1}}, "vox:1"},
                                 {{{0, 1, 0}, {1, 258, 1}}, "vox:255"},
                                 {{{7, 0, 1}, {8, 2, 301}}, "vox:9"}});
    Palette palette = default_vox_palette();
    palette[8] = {1, 2, 3, 4};
    const WorldFile copy = written({.source = build, .palette = palette});
    EXPECT_EQ(list_blocks(*copy.source), list_blocks(*build));
    EXPECT_EQ(copy.palette, palette);
    EXPECT_THAT(warnings_, testing::IsEmpty());
}

TEST_F(WriteVox, WritesOnlyWhatAClipHolds) {
    const auto build =
        build_of({{{{0, 0, 0}, {50, 50, 21}}, "vox:1"}, {{{0, 0, 21}, {50, 50, 22}}, "vox:2"}});
    EXPECT_EQ(list_blocks(*written({.source = clip(build, {{40, 33, 20}, {41, 34, 22}})}).source),
              (BlockList{{{0, 0, 0}, "vox:1"}, {{0, 0, 1}, "vox:2"}}));
    EXPECT_THAT([&] { return written({.source = build_of({})}); }, fails_with("no blocks"));
}

TEST_F(WriteVox, GivesBlocksTheirTintedColourInTheTheme) {
    const auto build = build_of({{{{0, 0, 0}, {1, 1, 1}}, "minecraft:stone"},
                                 {{{1, 0, 0}, {2, 1, 1}}, "minecraft:grass_block"},
                                 {{{2, 0, 0}, {3, 1, 1}}, "vox:1"}});
    const WorldFile copy = written({.source = build, .entities = {{}}});
    EXPECT_EQ(colour_at(copy, 0), (Rgba{200, 100, 50, 255}));
    EXPECT_EQ(colour_at(copy, 1), (Rgba{0, 255, 0, 255}));
    EXPECT_EQ(colour_at(copy, 2), default_vox_palette()[0]);
    EXPECT_THAT(warnings_, testing::ElementsAre("a.vox: a .vox file holds only colours: each block became a "
                                                "cube of its mean colour; left out 1 entity"));
}

TEST_F(WriteVox, TakesTheNearestColourOnceThePaletteIsFull) {
    const auto build = std::make_shared<Build>("full");
    build->set({0, 0, 0}, build->intern("minecraft:stone"));
    for (int index = 1; index <= 255; ++index)
        build->set({index, 0, 0}, build->intern(vox_colour_state(index)));
    build->finish();
    EXPECT_EQ(colour_at(written({.source = build}), 0), (Rgba{0xCC, 0x66, 0x33, 255}));
    EXPECT_THAT(warnings_, testing::ElementsAre(testing::HasSubstr("nearest among 255")));
}

}  // namespace
}  // namespace voxatlas::test
