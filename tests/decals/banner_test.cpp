#include "voxatlas/decals/banner.hpp"

#include <gtest/gtest.h>

#include <string>

#include "decals/decal_fixture.hpp"
#include "voxatlas/blocks/banner_patterns.hpp"
#include "voxatlas/decals/dyes.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"

namespace voxatlas::test {
namespace {

TEST(BannerLayers, AreTheSameInEveryVersionsForm) {
    const auto numbered = [](std::int32_t colour, int version) {
        const nbt::Compound layer = tags_of({{"Pattern", std::string("ts")}, {"Color", colour}});
        return read_banner_layers({glm::ivec3(0), tags_of({{"Patterns", nbt::List(1, layer)}}), version});
    };
    const std::vector<BannerLayer> layers =
        read_banner_layers(banner_with({{"minecraft:stripe_top", "red"}}));
    ASSERT_EQ(layers.size(), 1U);
    EXPECT_EQ(kBannerPatterns[layers[0].pattern].name, "stripe_top");
    EXPECT_EQ(numbered(14, 3465), layers);
    EXPECT_EQ(numbered(1, 1343), layers);
    EXPECT_TRUE(numbered(16, 3465).empty());
}

TEST(BannerLayers, LeaveOutTheUnknownAndTheExcess) {
    BlockEntity banner = banner_with({{"mod:cross", "red"}, {"cross", "teal"}, {"cross", "red"}});
    EXPECT_EQ(read_banner_layers(banner).size(), 1U);
    nbt::List& list = *banner.data.edit<nbt::List>("patterns");
    list.resize(100, nbt::Tag(list.back()));
    EXPECT_EQ(std::ssize(read_banner_layers(banner)), kMostBannerLayers);
}

TEST(BannerDecals, AGradientFadesOverOnlyWhatIsUnderIt) {
    const std::vector<Decal> decals = banner_decals(
        read_banner_layers(banner_with({{"gradient", "red"}, {"cross", "blue"}})), kWhite, Face::north);
    ASSERT_EQ(decals.size(), 41U);
    EXPECT_EQ(decals[0].colour, colour_of_hex(dye_named("red")->cloth));
    EXPECT_EQ(decals[39].colour, kWhite);
    EXPECT_EQ(decals[40].colour, colour_of_hex(dye_named("blue")->cloth));
    EXPECT_GT(decals[40].layer, decals[39].layer);
}

TEST(BannerPatterns, HaveTexturesAndTheColoursOfCloth) {
    for (const BannerPattern& pattern : kBannerPatterns)
        EXPECT_TRUE(detail::default_theme().textures.contains(pattern.texture())) << pattern.name;
    const BlockRegistry registry;
    for (const Dye& dye : kDyes)
        EXPECT_EQ(registry.resolve(std::string(dye.name) + "_banner").tint.colour, colour_of_hex(dye.cloth));
}

}  // namespace
}  // namespace voxatlas::test
